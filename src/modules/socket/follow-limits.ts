import { Injectable } from '@nestjs/common';
import type { MatchState } from '../../domain/match/state.js';
import { say } from '../../domain/messages/message.js';
import { Problem } from '../../infra/http/problem.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { estimatedBytes } from '../games/game-weight.js';
import type { Session } from './session.js';

const MIB = 1024 * 1024;
export const MAX_FOLLOWED = { gamesOfSocket: 1000, bytesOfHolder: 128 * MIB, bytesOfInstance: 512 * MIB };
const BYTES_PER_FOLLOWER = 2048;

function add(counts: Map<string, number>, key: string, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}

/** A followed game stays in memory, so sockets may follow only so many: each, for a player or an address, and in all. */
@Injectable()
export class FollowLimits {
  private readonly bytesByHolder = new Map<string, number>();
  private readonly followersByGame = new Map<string, number>();
  private bytes = 0;

  /** Throws if there is no room. Gives the function that frees it again. */
  take({ holder, followings }: Session, { id, terms }: MatchState): () => void {
    const bytes = estimatedBytes(terms);
    const { gamesOfSocket, bytesOfHolder, bytesOfInstance } = MAX_FOLLOWED;
    if (followings.size >= gamesOfSocket) {
      throw new Problem('too-many-streams', say('limit.followsOfSocket', { max: gamesOfSocket }));
    }
    if ((this.bytesByHolder.get(holder) ?? 0) + bytes > bytesOfHolder) {
      throw new Problem('too-many-streams', say('limit.follows'));
    }
    // All followers of a game share one copy of it.
    const ownCost = (): number => BYTES_PER_FOLLOWER + (this.followersByGame.has(id) ? 0 : bytes);
    if (this.bytes + ownCost() > bytesOfInstance) throw new Overloaded();
    this.bytes += ownCost();
    add(this.followersByGame, id, 1);
    add(this.bytesByHolder, holder, bytes);
    return () => {
      add(this.bytesByHolder, holder, -bytes);
      add(this.followersByGame, id, -1);
      this.bytes -= ownCost();
    };
  }
}
