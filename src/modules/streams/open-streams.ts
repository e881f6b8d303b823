import type { OutgoingHttpHeaders } from 'node:http';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { SECOND_MS } from '../../domain/time.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { Background } from '../../infra/platform/background.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { SetsByKey } from '../../infra/platform/sets-by-key.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import { networkOf } from '../players/allowances.js';
import { Authenticator } from '../players/authenticator.js';
import { EventStream } from './event-stream.js';

export const MAX_STREAMS = { ofPlayer: 100, ofAddress: 200, ofInstance: 20_000 };
const HEARTBEAT_MS = 15 * SECOND_MS;
const TOKEN_CHECK_MS = 2 * SECOND_MS;

interface Held {
  readonly stream: EventStream;
  readonly caller: Caller | null;
}

/** Every stream of this instance: it caps them, keeps them alive, and ends those whose token is revoked. */
@Injectable()
export class OpenStreams implements OnModuleDestroy {
  private readonly all = new Set<Held>();
  /** By player or, without a token, by network. */
  private readonly byHolder = new SetsByKey<Held>();

  constructor(
    private readonly authenticator: Authenticator,
    private readonly background: Background,
    @Inject(SETTINGS) private readonly settings: Settings,
    wakeUps: WakeUps,
  ) {
    background.every('stream heartbeats', HEARTBEAT_MS, () => {
      for (const { stream } of this.all) stream.heartbeat();
      return Promise.resolve();
    });
    const tokens = background.every('stream tokens', TOKEN_CHECK_MS, () => this.endRevoked());
    wakeUps.on('player', (id) => {
      if (this.byHolder.get(id)) tokens.wake();
    });
  }

  get count(): number {
    return this.all.size;
  }

  /** Takes the answer over from Fastify, or refuses the request. */
  open(reply: FastifyReply): EventStream {
    const { caller } = reply.request;
    const holder = caller?.playerId ?? networkOf(reply.request.ip);
    this.requireRoom(holder, caller ? MAX_STREAMS.ofPlayer : MAX_STREAMS.ofAddress);
    reply.hijack().countUnread();
    const held = { stream: new EventStream(reply.raw, reply.getHeaders() as OutgoingHttpHeaders), caller };
    this.all.add(held);
    this.byHolder.add(holder, held);
    held.stream.onClose(() => {
      this.all.delete(held);
      this.byHolder.delete(holder, held);
    });
    return held.stream;
  }

  /** Clients come back to another instance, or to the next start of this one. */
  onModuleDestroy(): void {
    for (const { stream } of this.all) stream.end();
  }

  private requireRoom(holder: string, limit: number): void {
    if (this.all.size >= MAX_STREAMS.ofInstance || !this.background.serving) throw new Overloaded();
    if (this.settings.RATE_LIMITS && (this.byHolder.get(holder)?.size ?? 0) >= limit) {
      throw new Problem('too-many-streams', `You have ${limit} streams open. Close one first.`, {
        retryAfterSeconds: HEARTBEAT_MS / SECOND_MS,
      });
    }
  }

  private async endRevoked(): Promise<void> {
    const signedIn = [...this.all].flatMap(({ stream, caller }) => (caller ? { stream, ...caller } : []));
    if (signedIn.length === 0) return;
    const valid = await this.authenticator.stillValid([...new Set(signedIn.map(({ tokenId }) => tokenId))]);
    for (const { stream, tokenId } of signedIn) if (!valid.has(tokenId)) stream.end();
  }
}
