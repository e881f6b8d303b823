import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    /** Whose share the request is charged to: its player's, or without a token its network's. */
    holder(): string;
  }
  interface FastifyReply {
    /** For an answer that is taken over from Fastify: counts what its reader leaves unread. */
    countUnread(owner?: Owner): void;
  }
}

/** A socket changes its holder when it is signed in. */
interface Owner {
  readonly holder: string;
}

export interface UnreadLimits {
  /** What all readers together may leave unread, beyond what the operating system holds. */
  readonly bytes: number;
  /** How long a reader may take nothing. */
  readonly stallMs: number;
}

export const UNREAD_LIMITS: UnreadLimits = { bytes: 32 * 1024 * 1024, stallMs: 30_000 };

/** A smaller answer costs no more than its connection does. */
const LARGE_ANSWER_BYTES = 16 * 1024;
/** A download holds a piece in hand, and the state of its compression. */
const DOWNLOAD_BYTES = 512 * 1024;
const CHECK_MS = 250;

interface Unread {
  readonly response: ServerResponse;
  readonly owner: Owner;
  /** What it holds outside the response's own buffer. */
  readonly extraBytes: number;
}

/** The answers that are on their way. When too much of them lies unread, whoever leaves most loses the oldest. */
class UnreadAnswers {
  /** By connection, since an answer that waits behind another on it is never told of its end. */
  private readonly bySocket = new Map<Socket, Set<Unread>>();
  private addedBytes = 0;

  constructor(private readonly limits: UnreadLimits) {}

  add({ request, raw: response }: FastifyReply, extraBytes = 0, bufferedBytes = 0, owner?: Owner): void {
    const { socket } = request.raw;
    if (socket.destroyed) return;
    // A burst of large answers cannot wait for the next regular check.
    if (this.addedBytes > this.limits.bytes / 8) this.check();
    this.addedBytes += extraBytes + bufferedBytes;
    const answers = this.bySocket.get(socket) ?? this.follow(socket);
    const answer = { response, owner: owner ?? { holder: request.holder() }, extraBytes };
    answers.add(answer);
    response.once('close', () => answers.delete(answer));
  }

  /** Node's timeout starts again whenever some of the answer has gone out. */
  dropIfStalled({ raw: response }: FastifyReply): void {
    response.setTimeout(this.limits.stallMs, () => response.writableLength > 0 && response.destroy());
  }

  check(): void {
    this.addedBytes = 0;
    const holdings = new Map<string, { bytes: number; answers: { socket: Socket; bytes: number }[] }>();
    let total = 0;
    for (const [socket, answers] of this.bySocket) {
      for (const { response, owner, extraBytes } of socket.destroyed ? [] : answers) {
        // A download that waits for the service, and not for its reader, is not the reader's fault.
        if (response.writableLength === 0) continue;
        const bytes = response.writableLength + extraBytes;
        const holding = holdings.get(owner.holder) ?? { bytes: 0, answers: [] };
        holdings.set(owner.holder, holding);
        holding.answers.push({ socket, bytes });
        holding.bytes += bytes;
        total += bytes;
      }
    }
    while (total > this.limits.bytes) {
      const most = [...holdings.values()].reduce((one, other) => (other.bytes > one.bytes ? other : one));
      const oldest = most.answers.shift();
      if (!oldest) return;
      oldest.socket.destroy();
      most.bytes -= oldest.bytes;
      total -= oldest.bytes;
    }
  }

  private follow(socket: Socket): Set<Unread> {
    const answers = new Set<Unread>();
    this.bySocket.set(socket, answers);
    socket.once('close', () => this.bySocket.delete(socket));
    return answers;
  }
}

/** Bounds the memory that readers can hold by not reading, on every route. */
export function useUnreadLimits(
  fastify: FastifyInstance,
  holderOf: (request: FastifyRequest) => string,
  limits = UNREAD_LIMITS,
): void {
  const unread = new UnreadAnswers(limits);
  const timer = setInterval(() => unread.check(), CHECK_MS).unref();
  fastify.server.once('close', () => clearInterval(timer));
  fastify.decorateRequest('holder', function (this: FastifyRequest): string {
    return holderOf(this);
  });
  fastify.decorateReply('countUnread', function (this: FastifyReply, owner?: Owner): void {
    unread.add(this, 0, 0, owner);
  });
  fastify.addHook('onSend', (_request, reply, payload, done) => {
    const length = typeof payload === 'string' || payload instanceof Uint8Array ? payload.length : 0;
    if (payload instanceof Readable || length >= LARGE_ANSWER_BYTES) {
      unread.add(reply, length === 0 ? DOWNLOAD_BYTES : 0, length);
      unread.dropIfStalled(reply);
    }
    done();
  });
}
