import { isTurn, type OpenSeat, type OpenTurn } from '../games/game-index.js';
import type { TurnOutlet } from './outlets.js';
import { fullCursor, markOf, marksIn, shortCursors } from './turn-cursor.js';

/** With more open turns than this, only the last of a burst has a full cursor, or the burst would grow by the square. */
const FEW_TURNS = 8;

/** One reader of "my turn anywhere". It tells what has changed in the player's unended games since it last looked. */
export class TurnWatcher {
  /** The marks of the open turns that it has told of. */
  private told: Set<string> | undefined;
  private running: Set<string> | undefined;
  private offers = new Set<string>();
  private waiting: string | undefined;
  private sending = false;
  private next: readonly OpenSeat[] | undefined;

  /** `since` is when it began. */
  constructor(
    readonly outlet: TurnOutlet,
    private readonly cursor: string,
    readonly since: number,
  ) {}

  /** Takes all the player's open seats. A reader that is slow skips to the latest such list. */
  async update(seats: readonly OpenSeat[]): Promise<void> {
    this.next = seats;
    if (this.sending) return;
    this.sending = true;
    for (let open = this.take(); open; open = this.take()) {
      this.tellStarts(open);
      this.tellOffers(open);
      await this.tellTurns(open.filter(isTurn));
    }
    this.sending = false;
  }

  private take(): readonly OpenSeat[] | undefined {
    const { next } = this;
    this.next = undefined;
    return next;
  }

  private tellStarts(seats: readonly OpenSeat[]): void {
    const running = seats.filter(({ status }) => status === 'running');
    for (const { gameId, ruleset, seat } of running) {
      if (seat !== null && this.running?.has(gameId) === false)
        this.outlet.news({ type: 'start', gameId, ruleset, seat });
    }
    this.running = new Set(running.map(({ gameId }) => gameId));
  }

  private tellOffers(seats: readonly OpenSeat[]): void {
    const offers = new Set<string>();
    for (const { gameId, ruleset, status, seat, rematchOf, tournamentId } of seats) {
      // Whoever takes a kept seat and leaves it again has heard of the offer.
      if (status === 'open' && (seat === null || this.offers.has(gameId))) offers.add(gameId);
      if (seat !== null || this.offers.has(gameId)) continue;
      this.outlet.news(
        rematchOf
          ? { type: 'rematch', gameId, ruleset, rematchOf }
          : { type: 'challenge', gameId, ruleset, tournamentId },
      );
    }
    this.offers = offers;
  }

  private async tellTurns(turns: readonly OpenTurn[]): Promise<void> {
    const marks = turns.map(markOf);
    const before = this.told ?? new Set(marksIn(this.cursor, marks));
    const told = (this.told = new Set(marks.filter((mark) => before.has(mark))));
    const isBurst = marks.length > FEW_TURNS && marks.length - told.size > 1;
    const shortOnes = isBurst ? shortCursors(marks) : [];
    for (const [index, { gameId, ruleset, version, seat, n, deadline }] of turns.entries()) {
      const mark = marks[index] as string;
      if (told.has(mark)) continue;
      told.add(mark);
      const short = told.size < marks.length ? shortOnes[index] : undefined;
      this.outlet.turn({ gameId, ruleset, version, seat, n, deadline }, short ?? fullCursor([...told]));
      await this.outlet.room();
    }
    const gameIds = turns.map((turn) => turn.gameId);
    if (gameIds.join() !== this.waiting) this.outlet.waiting(gameIds);
    this.waiting = gameIds.join();
  }
}
