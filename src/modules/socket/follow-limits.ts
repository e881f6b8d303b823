import { Injectable } from '@nestjs/common';
import type { Terms } from '../../domain/match/terms.js';
import { Problem } from '../../infra/http/problem.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { estimatedBytes } from '../games/game-weight.js';
import type { Session } from './session.js';

export const MAX_FOLLOWED = { ofSocket: 1000, ofHolder: 5000, ofInstance: 100_000 };
/** A followed game stays in memory, so one with large decks counts as several. */
const BYTES_PER_COUNT = 100 * 1024;

/** Bounds the games that sockets follow on this instance: for a socket, for a player or an address, and in all. */
@Injectable()
export class FollowLimits {
  private readonly byHolder = new Map<string, number>();
  private total = 0;

  /** Throws if there is no room. Gives the function that frees it again. */
  take(session: Session, terms: Terms): () => void {
    const holder = session.caller?.playerId ?? session.network;
    const count = Math.ceil(estimatedBytes(terms) / BYTES_PER_COUNT);
    if (this.total + count > MAX_FOLLOWED.ofInstance) throw new Overloaded();
    const { ofSocket, ofHolder } = MAX_FOLLOWED;
    if (session.followings.size >= ofSocket || (this.byHolder.get(holder) ?? 0) + count > ofHolder) {
      const detail = `A socket may follow ${ofSocket} games, and all yours ${ofHolder}, or fewer with large decks.`;
      throw new Problem('too-many-streams', `${detail} Unfollow one first.`);
    }
    this.change(holder, count);
    return () => this.change(holder, -count);
  }

  private change(holder: string, count: number): void {
    const held = (this.byHolder.get(holder) ?? 0) + count;
    if (held === 0) this.byHolder.delete(holder);
    else this.byHolder.set(holder, held);
    this.total += count;
  }
}
