import { Injectable } from '@nestjs/common';
import { type EndedGame, EndedGames, type Readership } from '../games/feed/ended-games.js';
import { GameIndex } from '../games/game-index.js';
import { StoredRecords } from './stored-records.js';

/** A page ends with the record that takes it past this. */
export const MAX_PAGE_CHARACTERS = 4 * 1024 * 1024;
const ENTRIES_IN_READ = 200;

/** The games that follow a position in the log of ended games, for one reader. */
export interface Stretch {
  readonly position: number;
  readonly readership: Readership;
  readonly holder: string;
}

/** Many records in one answer, which is made only as fast as it is read. */
@Injectable()
export class RecordLists {
  constructor(
    private readonly log: EndedGames,
    private readonly games: GameIndex,
    private readonly records: StoredRecords,
  ) {}

  /** A line for each ended game in which the player has a seat, in the order of their creation. */
  async *linesOfPlayer(playerId: string): AsyncGenerator<string> {
    for await (const id of this.games.endedGameIds(playerId)) yield* this.records.recordOf(id, playerId);
  }

  async *lines(stretch: Stretch, limit = Infinity): AsyncGenerator<string> {
    let count = 0;
    for await (const { game } of this.entries(stretch)) {
      if (count++ >= limit) return;
      yield* this.records.recordOf(game, stretch.holder);
    }
  }

  async *page(stretch: Stretch, limit: number): AsyncGenerator<string> {
    let [count, characters, before] = [0, 0, '{"items":['];
    let last: string | null = null;
    let next: string | null = null;
    for await (const { game, cursor } of this.entries(stretch)) {
      if (count >= limit || characters >= MAX_PAGE_CHARACTERS) {
        next = last;
        break;
      }
      const start = characters;
      for await (const piece of this.records.recordOf(game, stretch.holder)) {
        yield characters === start ? before + piece : piece;
        characters += piece.length;
      }
      if (characters > start) [count, before] = [count + 1, ','];
      last = cursor;
    }
    yield `${count === 0 ? before : ''}],"next":${JSON.stringify(next)}}`;
  }

  private async *entries({ position, readership }: Stretch): AsyncGenerator<EndedGame> {
    for (let after: number | undefined = position; after !== undefined;) {
      const entries: EndedGame[] = await this.log.after(after, readership, ENTRIES_IN_READ);
      yield* entries;
      after = entries[ENTRIES_IN_READ - 1]?.position;
    }
  }
}
