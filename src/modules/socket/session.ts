import { say } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
import type { Caller } from '../../infra/http/access.js';
import { problemOf } from '../../infra/http/problem-filter.js';
import { Problem } from '../../infra/http/problem.js';
import type { Log } from '../../infra/platform/log.js';
import type { Line } from '../streams/open-streams.js';
import type { ExplainingSocket } from './closings.js';
import type { Following } from './following.js';
import { readRequests } from './inbox.js';
import { RequestQueue } from './request-queue.js';
import type { RequestId, SocketRequest } from './socket.dto.js';
import type { Wire } from './wire.js';

/** A client that sends on through so many refusals for its rate is flooding. */
export const MAX_RATE_REFUSALS = 1000;

/** One open socket: who it is, and what it follows. */
export class Session implements Line {
  /** The token is checked again for each request, as over REST. */
  signedIn: { readonly caller: Caller; readonly tokenHash: string } | undefined;
  readonly followings = new Map<string, Following>();
  /** Ends the messages about turns, if they are on. */
  stopTurns: (() => void) | undefined;
  rateRefusals = 0;
  private queue: RequestQueue | undefined;
  private requests = 0;

  constructor(
    private readonly socket: ExplainingSocket,
    readonly wire: Wire,
    readonly network: string,
    /** As its handshake asked. */
    readonly speech: Speech,
    private readonly requestId: string,
    private readonly log: Log,
  ) {
    wire.onClose(() => {
      const { requests } = this;
      log.info(
        { requestId, requests, closing: socket.closing, playerId: this.caller?.playerId },
        'socket closed',
      );
    });
  }

  get caller(): Caller | null {
    return this.signedIn?.caller ?? null;
  }

  /** Whose share it is charged to. */
  get holder(): string {
    return this.caller?.playerId ?? this.network;
  }

  /** `run` answers each request, and never rejects. */
  serve(run: (request: SocketRequest) => Promise<void>): void {
    this.queue = new RequestQueue(this.wire, (request) => {
      this.requests++;
      return run(request);
    });
    readRequests(this.socket, this, this.queue);
  }

  reply(id: RequestId, fields: object = {}): void {
    this.wire.sendAsked(JSON.stringify({ id, ...fields }));
  }

  refuse({ id, op }: { readonly id: RequestId; readonly op?: string }, error: unknown): void {
    let problem = problemOf(error, op === 'move');
    if (!problem) {
      this.log.error({ requestId: this.requestId, error }, 'request failed');
      problem = new Problem('internal-error', say('trouble.report', { id: this.requestId }));
    }
    const json = JSON.stringify({
      id,
      problem: problem.bodyIn(this.speech),
      retryAfter: problem.retryAfterSeconds,
    });
    // A request that could not be read has not waited for room.
    if (op) this.wire.sendAsked(json);
    else this.wire.send(json);
    if (problem.code === 'rate-limited' && ++this.rateRefusals >= MAX_RATE_REFUSALS) this.wire.close('flood');
  }

  onClose(listener: () => void): void {
    this.wire.onClose(listener);
  }

  heartbeat(): void {
    this.wire.heartbeat();
  }

  /** When the instance stops, the requests in flight are answered first. */
  end(why: 'unauthenticated' | 'shutting-down'): void {
    if (why === 'shutting-down' && this.queue) this.queue.whenIdle(() => this.wire.close(why));
    else this.wire.close(why);
  }
}
