import type { OutgoingHttpHeaders } from 'node:http';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { say } from '../../domain/messages/message.js';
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

/** A connection that stays open: a stream or a socket. */
export interface Line {
  heartbeat(): void;
  end(why: 'unauthenticated' | 'shutting-down'): void;
  onClose(listener: () => void): void;
}

interface Owner {
  readonly caller: Caller | null;
  /** The player or, without a token, the network. */
  readonly holder: string;
}

/** Every stream and socket of this instance: it caps them, keeps them alive, and ends those whose token is revoked. */
@Injectable()
export class OpenStreams implements OnModuleDestroy {
  private readonly all = new Map<Line, Owner>();
  private readonly byHolder = new SetsByKey<Line>();

  constructor(
    private readonly authenticator: Authenticator,
    private readonly background: Background,
    @Inject(SETTINGS) private readonly settings: Settings,
    wakeUps: WakeUps,
  ) {
    background.every('stream heartbeats', HEARTBEAT_MS, () => {
      for (const line of this.all.keys()) line.heartbeat();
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
    const { caller, ip } = reply.request;
    const network = networkOf(ip);
    this.requireRoom(caller, network);
    reply.hijack().countUnread();
    const stream = new EventStream(reply.raw, reply.getHeaders() as OutgoingHttpHeaders);
    this.hold(stream, caller, network);
    return stream;
  }

  requireRoom(caller: Caller | null, network: string): void {
    if (this.all.size >= MAX_STREAMS.ofInstance || !this.background.serving) throw new Overloaded();
    this.requireShare(caller?.playerId ?? network, caller ? MAX_STREAMS.ofPlayer : MAX_STREAMS.ofAddress);
  }

  hold(line: Line, caller: Caller | null, network: string): void {
    this.assign(line, { caller, holder: caller?.playerId ?? network });
    line.onClose(() => this.forget(line));
  }

  /** From now on the line counts as the caller's. Throws if they have too many. */
  signIn(line: Line, caller: Caller): void {
    const holder = this.all.get(line)?.holder;
    if (holder === undefined) return;
    if (holder !== caller.playerId) this.requireShare(caller.playerId, MAX_STREAMS.ofPlayer);
    this.forget(line);
    this.assign(line, { caller, holder: caller.playerId });
  }

  /** Clients come back to another instance, or to the next start of this one. */
  onModuleDestroy(): void {
    for (const line of this.all.keys()) line.end('shutting-down');
  }

  private assign(line: Line, owner: Owner): void {
    this.all.set(line, owner);
    this.byHolder.add(owner.holder, line);
  }

  private forget(line: Line): void {
    this.byHolder.delete(this.all.get(line)?.holder ?? '', line);
    this.all.delete(line);
  }

  private requireShare(holder: string, limit: number): void {
    if (this.settings.RATE_LIMITS && (this.byHolder.get(holder)?.size ?? 0) >= limit) {
      throw new Problem('too-many-streams', say('limit.streams', { count: limit }), {
        retryAfterSeconds: HEARTBEAT_MS / SECOND_MS,
      });
    }
  }

  private async endRevoked(): Promise<void> {
    const asked = new Set<string>();
    for (const { caller } of this.all.values()) if (caller) asked.add(caller.tokenId);
    if (asked.size === 0) return;
    const valid = await this.authenticator.stillValid([...asked]);
    for (const [line, { caller }] of this.all) {
      if (caller && asked.has(caller.tokenId) && !valid.has(caller.tokenId)) line.end('unauthenticated');
    }
  }
}
