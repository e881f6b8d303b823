import { hash } from 'node:crypto';
import type { TurnOutlet } from './outlets.js';
import { MARK_LENGTH, MAX_MARKS, type Turn } from './streams.dto.js';

function markOf({ gameId, n }: Turn): string {
  return hash('sha256', `${gameId} ${n}`, 'base64url').slice(0, MARK_LENGTH);
}

/**
 * One reader of "my turn anywhere". No sequence runs across games, so its cursor is the open turns
 * that it has been told of, a short mark for each: any instance can resume from that.
 */
export class TurnWatcher {
  private told: string[];
  private waiting: string | undefined;
  private sending = false;
  private next: readonly Turn[] | undefined;

  constructor(
    readonly outlet: TurnOutlet,
    cursor: string,
  ) {
    this.told = cursor.match(new RegExp(`.{${MARK_LENGTH}}`, 'g')) ?? [];
  }

  /** Takes all the turns that are open now. A reader that is slow skips to the latest such list. */
  async update(turns: readonly Turn[]): Promise<void> {
    this.next = turns;
    if (this.sending) return;
    this.sending = true;
    for (let open = this.take(); open; open = this.take()) await this.tell(open);
    this.sending = false;
  }

  private take(): readonly Turn[] | undefined {
    const { next } = this;
    this.next = undefined;
    return next;
  }

  private async tell(turns: readonly Turn[]): Promise<void> {
    const open = new Map(turns.map((turn) => [markOf(turn), turn]));
    this.told = this.told.filter((mark) => open.delete(mark));
    for (const [mark, turn] of open) {
      this.told.push(mark);
      this.outlet.turn(turn, this.told.slice(-MAX_MARKS).join(''));
      await this.outlet.room();
    }
    const gameIds = turns.map((turn) => turn.gameId);
    if (gameIds.join() !== this.waiting) this.outlet.waiting(gameIds);
    this.waiting = gameIds.join();
  }
}
