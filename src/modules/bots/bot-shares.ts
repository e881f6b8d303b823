import { Injectable } from '@nestjs/common';
import { eventsSincePerson, personIn } from '../../domain/match/deserted.js';
import type { MatchState } from '../../domain/match/state.js';
import { FairQueue } from '../../infra/platform/fair-queue.js';
import { SetsByKey } from '../../infra/platform/sets-by-key.js';
import { hostOf } from '../games/game-weight.js';

/** Bots give way once no person has moved for this many events, as when a deck keeps skipping them. */
const EVENTS_TO_GIVE_WAY = 200;
/** Bots that are left alone play on for this many events, which finishes nearly any game with a shipped deck. */
export const EVENTS_ALONE = 1000;
export const GAMES_ALONE_EACH = 4;

const MOVES = { running: 64, runningEach: 4, held: 8192, heldEach: 1024 };
const MOVES_THAT_GIVE_WAY = { ...MOVES, running: 2, runningEach: 1 };
const REST_FACTOR = 3;
const MAX_REST_MS = 20;

const restMs = (tookMs: number): number => Math.min(REST_FACTOR * tookMs, MAX_REST_MS);

/** The player whom a game's bots are charged to. */
export function sponsorOf(state: MatchState): string {
  return personIn(state) ?? hostOf(state);
}

/** Shares out, by player, what bots' moves cost the thread that answers requests. */
@Injectable()
export class BotShares {
  private readonly moves = new FairQueue(MOVES);
  private readonly movesThatGiveWay = new FairQueue(MOVES_THAT_GIVE_WAY);
  /** By host, the games that bots are playing alone here. */
  private readonly alone = new SetsByKey<string>();

  inTurn<Output>(state: MatchState, move: () => Promise<Output>): Promise<Output> {
    const givesWay = personIn(state) === null || eventsSincePerson(state) > EVENTS_TO_GIVE_WAY;
    return givesWay
      ? this.movesThatGiveWay.run(sponsorOf(state), move, { restMs })
      : this.moves.run(sponsorOf(state), move);
  }

  /** Whether a game that no person is in may go on. If so, it counts for its host until `release`. */
  admitAlone(state: MatchState): boolean {
    const games = this.alone.get(hostOf(state));
    const hasRoom = !games || games.has(state.id) || games.size < GAMES_ALONE_EACH;
    if (!hasRoom || eventsSincePerson(state) > EVENTS_ALONE) return false;
    this.alone.add(hostOf(state), state.id);
    return true;
  }

  release(state: MatchState): void {
    this.alone.delete(hostOf(state), state.id);
  }
}
