import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { say } from '../../../domain/messages/message.js';
import { SECOND_MS } from '../../../domain/time.js';
import { Problem } from '../../../infra/http/problem.js';
import { Background } from '../../../infra/platform/background.js';
import { Overloaded } from '../../../infra/platform/overloaded.js';
import { SetsByKey } from '../../../infra/platform/sets-by-key.js';
import { SETTINGS, type Settings } from '../../../infra/platform/settings.js';
import { Authenticator } from '../../players/authenticator.js';
import { ChangeWatch, type ReadMarks, type Waiter } from './change-watch.js';

/** A player can wait in each of the games that they may have, and for a few lists besides. */
export const MAX_WAITING = { ofHolder: 600, ofInstance: 20_000 };
const POLL_MS = 2 * SECOND_MS;

/** One request that is being held. A wake that comes while it is not asleep is kept for its next sleep. */
class Held implements Waiter {
  isOver = false;
  private isWoken = false;
  private resume: (() => void) | undefined;

  wake(): void {
    this.isWoken = true;
    this.resume?.();
  }

  readonly end = (): void => {
    this.isOver = true;
    this.wake();
  };

  async sleep(): Promise<void> {
    if (!this.isWoken) await new Promise<void>((resolve) => (this.resume = resolve));
    this.isWoken = false;
  }
}

/** Holds requests until they have something to answer. While nothing happens, none of them asks the database. */
@Injectable()
export class WaitingRequests implements OnModuleDestroy {
  private readonly all = new Set<Held>();
  private readonly byHolder = new SetsByKey<Held>();

  constructor(
    private readonly authenticator: Authenticator,
    private readonly background: Background,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  get count(): number {
    return this.all.size;
  }

  /** One kind of thing that requests can wait for. A poll backs up the hints that it is given. */
  watch(what: string, read: ReadMarks, prepare?: (key: string) => Promise<unknown>): ChangeWatch {
    const changes = new ChangeWatch(read, prepare);
    this.background.every(`poll ${what} for waiting requests`, POLL_MS, () => changes.poll());
    return changes;
  }

  /** Resolves when `isReady` says so, the time is up, the client has gone, or the instance stops. */
  async hold(
    reply: FastifyReply,
    seconds: number,
    changes: ChangeWatch,
    key: string,
    isReady: () => Promise<boolean>,
  ): Promise<void> {
    if (seconds === 0 || reply.raw.destroyed || !this.background.serving) return;
    const holder = reply.request.holder();
    const held = this.admit(holder);
    const timeUp = AbortSignal.timeout(seconds * SECOND_MS);
    timeUp.addEventListener('abort', held.end);
    reply.raw.once('close', held.end);
    try {
      await changes.add(key, held);
      while (!held.isOver && !(await isReady())) {
        await held.sleep();
        await this.requireToken(reply.request);
      }
    } finally {
      timeUp.removeEventListener('abort', held.end);
      changes.delete(key, held);
      this.byHolder.delete(holder, held);
      this.all.delete(held);
    }
  }

  /** Each is answered with the present, and its client asks another instance next. */
  onModuleDestroy(): void {
    for (const held of this.all) held.end();
  }

  private admit(holder: string): Held {
    if (this.all.size >= MAX_WAITING.ofInstance) throw new Overloaded();
    if (this.settings.RATE_LIMITS && (this.byHolder.get(holder)?.size ?? 0) >= MAX_WAITING.ofHolder) {
      throw new Problem('too-many-streams', say('limit.waiting', { count: MAX_WAITING.ofHolder }));
    }
    const held = new Held();
    this.all.add(held);
    this.byHolder.add(holder, held);
    return held;
  }

  /** A token that was revoked during the wait must not see what came after. */
  private async requireToken({ caller, headers }: FastifyRequest): Promise<void> {
    const token = headers.authorization?.split(' ').at(-1);
    if (caller && token && !(await this.authenticator.callerOf(token))) {
      throw new Problem('unauthenticated', say('access.revoked'));
    }
  }
}
