import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { cloneMatch, type MatchState } from '../../domain/match/state.js';
import { DamagedGame } from '../../infra/event-store/damaged-game.js';
import { parsedEvent } from '../../infra/event-store/event-row.js';
import { type Folded, withEvent } from '../../infra/event-store/fold-stored.js';
import { Checkpoints } from './checkpoints.js';
import { hostOf, isLarge, noteDeckSize } from './game-weight.js';
import { PacedReads, type ReadingTurn } from './paced-reads.js';

/** A shorter game is folded in a moment, so it gets checkpoints only if somebody looks back in it. */
const LONG_GAME_EVENTS = 500;
const MAX_COSTLY_GAMES = 10_000;

interface Fold {
  readonly id: string;
  readonly upTo: number;
  /** The first version that is worth a checkpoint. */
  readonly keepFrom: number;
  state?: MatchState;
}

/** Folds games from their nearest checkpoint, a slice of events at a time. The caller owns the states that it gets. */
@Injectable()
export class GameHistory {
  private readonly checkpoints = new Checkpoints();
  /** The hosts of games whose first event is known to be large, so that even that is read in their turn. */
  private readonly costly = new LRUCache<string, string>({ max: MAX_COSTLY_GAMES });

  constructor(private readonly reads: PacedReads) {}

  /** The game as it was after event `seq`. Throws `DamagedGame`. */
  async at(id: string, seq: number, holder: string): Promise<Folded> {
    // Starting from the first event's checkpoint would save nothing: that event would be read to check it.
    const fold: Fold = { id, upTo: seq, keepFrom: 2 };
    for (;;) {
      const folded = await this.reads.inTurn(holder, (turn) => this.step(fold, turn));
      if (folded) return folded;
    }
  }

  /** The game after its last stored event. Most take one slice, which waits for nobody. Throws `DamagedGame`. */
  async latest(id: string): Promise<MatchState> {
    const fold: Fold = { id, upTo: Infinity, keepFrom: LONG_GAME_EVENTS };
    const step = (turn: ReadingTurn): Promise<Folded | undefined> => this.step(fold, turn);
    const costlyHost = this.costly.get(id);
    let folded = await (costlyHost ? this.reads.withLargeDecks(costlyHost, step) : this.reads.atOnce(step));
    // Apart from the host's own reads, since other players' moves can be waiting for this.
    while (!folded)
      folded = await this.reads.inTurn(`games of ${fold.state ? hostOf(fold.state) : id}`, step);
    return folded.state;
  }

  /** Hears of a state that is known to be stored. */
  reached(state: MatchState): void {
    if (state.version >= LONG_GAME_EVENTS) this.checkpoints.offer(state);
    if (isLarge(state.terms)) this.costly.set(state.id, hostOf(state));
  }

  forget(id: string): void {
    this.checkpoints.forget(id);
  }

  /** Each step looks for a checkpoint anew, so that folds of one game share their work. */
  private async step(fold: Fold, turn: ReadingTurn): Promise<Folded | undefined> {
    const { id, upTo } = fold;
    const [version, nearest] = [fold.state?.version ?? 0, this.checkpoints.before(id, upTo)];
    const checkpoint = nearest && nearest.version > version ? nearest : undefined;
    const after = checkpoint ? checkpoint.version - 1 : version;
    const { rows, isFull } = await turn.slice(id, after, upTo + 1 - after, { forFolding: true });
    if (checkpoint) {
      if (rows[0]?.hash !== checkpoint.head) {
        // The stored history is another one, as after a restore.
        this.forget(id);
        return undefined;
      }
      fold.state = cloneMatch(checkpoint);
    }
    for (const row of checkpoint ? rows.slice(1) : rows) {
      if (fold.state && row.seq > upTo) return { state: fold.state, midCommand: row.cause === null };
      fold.state = withEvent(id, fold.state, parsedEvent(row));
      if (row.seq === 1 && fold.state.terms.decks.length > 0) noteDeckSize(fold.state.terms, row.data.length);
      if (row.seq >= fold.keepFrom) this.checkpoints.offer(fold.state);
    }
    if (!fold.state) throw new DamagedGame(id, 'it has no events');
    return isFull ? undefined : { state: fold.state, midCommand: false };
  }
}
