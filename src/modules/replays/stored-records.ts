import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { NIL } from 'uuid';
import { RECORD_FORMAT, type RecordedPlayer } from '../../domain/record/format.js';
import type { Attested } from '../../domain/record/receipt.js';
import { Database } from '../../infra/database/database.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { SigningKeys } from './signing-keys.js';

const EVENTS_IN_PAGE = 500;
const GAMES_IN_PAGE = 200;

interface EventRow {
  seq: number;
  at: Date;
  type: string;
  data: string;
  cause: string | null;
  hash: string;
}

function eventText({ seq, at, type, data, cause, hash }: EventRow): string {
  const start = `"seq":${seq},"at":"${at.toISOString()}","type":${JSON.stringify(type)},"data":${data}`;
  return `{${start}${cause === null ? '' : `,"cause":${cause}`},"hash":${JSON.stringify(hash)}}`;
}

/** Writes the records of ended games, in pieces and without parsing, so that a large one stalls nobody. */
@Injectable()
export class StoredRecords {
  constructor(
    private readonly database: Database,
    private readonly reader: EventReader,
    private readonly directory: PlayerDirectory,
    private readonly keys: SigningKeys,
  ) {}

  /** Everyone who ever took a seat, in that order. */
  async players(gameId: string): Promise<RecordedPlayer[]> {
    const rows = await this.database.query<{ id: string | null }>(
      "SELECT data->>'playerId' AS id FROM events WHERE game_id = $1 AND type = 'SeatTaken' ORDER BY seq",
      [gameId],
    );
    const ids = [...new Set(rows.flatMap((row) => row.id ?? []))];
    const names = await this.directory.namesOf(ids);
    return ids.map((id) => ({ id, name: names(id) }));
  }

  /** The JSON list of a game's events. */
  async *events({ id, version }: Pick<Attested, 'id' | 'version'>): AsyncGenerator<string> {
    for (let after = 0; after < version;) {
      const rows = await this.database.query<EventRow>(
        `SELECT seq, at, type, data::text, cause::text, hash FROM events
         WHERE game_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq LIMIT ${EVENTS_IN_PAGE}`,
        [id, after, version],
      );
      const last = rows.at(-1);
      if (!last) throw new Error(`Game ${id} has lost its events after ${after}.`);
      yield (after === 0 ? '[' : ',') + rows.map(eventText).join(',');
      after = last.seq;
      // The embedded database answers without ever yielding to the event loop.
      await nextTurn();
    }
    yield ']';
  }

  /** One line of JSON. The caller has made sure that the game has ended. */
  async *record(game: Attested): AsyncGenerator<string> {
    const secrets = await this.reader.secrets(game.id);
    if (!secrets) throw new Error(`Game ${game.id} has no seed.`);
    const [receipt, players] = [await this.keys.receiptFor(game), await this.players(game.id)];
    yield `{"format":"${RECORD_FORMAT}","gameId":"${game.id}","seed":"${secrets.seed}","events":`;
    yield* this.events(game);
    yield `,"receipt":${JSON.stringify(receipt)},"players":${JSON.stringify(players)}}\n`;
  }

  /** The records of all the ended games in which the player has a seat, oldest first. */
  async *recordsOf(playerId: string): AsyncGenerator<string> {
    for (let after: string | undefined = NIL; after !== undefined;) {
      const games: Attested[] = await this.database.query<Attested>(
        `SELECT game_id AS id, version, head,
           (SELECT data->>'commitment' FROM events WHERE events.game_id = games.game_id AND seq = 1) AS commitment
         FROM game_players JOIN games USING (game_id)
         WHERE player_id = $1 AND game_id > $2 AND status IN ('finished', 'cancelled')
         ORDER BY game_id LIMIT ${GAMES_IN_PAGE}`,
        [playerId, after],
      );
      for (const game of games) yield* this.record(game);
      after = games[GAMES_IN_PAGE - 1]?.id;
    }
  }
}
