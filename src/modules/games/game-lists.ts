import { Injectable } from '@nestjs/common';
import { botName, type PlayerNames } from '../../domain/match/names.js';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { PlayerDirectory } from '../players/player-directory.js';
import type { GamesQuery, GameSummary, MyGamesQuery } from './lobby.dto.js';
import type { GameRow } from './projections/games-projection.js';

type Row = Omit<GameRow, 'updated_at' | 'due_at'> & { updated_at: Date };

const COLUMNS = 'game_id, version, ruleset, visibility, status, waiting, summary, updated_at';

function summaryOf(row: Row, caller: Caller | null, names: PlayerNames): GameSummary {
  const { game_id: id, ruleset, status, version, visibility, summary, waiting } = row;
  const you = summary.seats.findIndex((seat) => seat.playerId !== null && seat.playerId === caller?.playerId);
  return {
    id,
    ruleset,
    status,
    version,
    visibility,
    ...summary,
    updatedAt: row.updated_at.toISOString(),
    you: you < 0 ? null : you,
    waitingFor: Object.keys(waiting).map(Number),
    deadline: waiting[you]?.deadline ?? null,
    seats: summary.seats.map((seat, index) => ({
      ...seat,
      name: seat.playerId ? names(seat.playerId) : seat.bot && botName(seat.bot, index),
    })),
  };
}

/** Lists of games, newest first, from the read models alone. */
@Injectable()
export class GameLists {
  constructor(
    private readonly database: Database,
    private readonly directory: PlayerDirectory,
  ) {}

  listPublic(caller: Caller | null, query: GamesQuery): Promise<Page<GameSummary>> {
    return this.list("games WHERE visibility = 'public'", [], caller, query);
  }

  listMine(caller: Caller, query: MyGamesQuery): Promise<Page<GameSummary>> {
    // `active` keeps the query to the player's running games, however many have ended.
    const waits = 'active AND waiting -> seat::text IS NOT NULL';
    const filter = query.waiting === undefined ? '' : `AND ${query.waiting ? waits : `NOT (${waits})`}`;
    const source = `game_players JOIN games USING (game_id) WHERE player_id = $1 ${filter}`;
    return this.list(source, [caller.playerId], caller, query);
  }

  private async list(
    source: string,
    parameters: unknown[],
    caller: Caller | null,
    { status, ruleset, after, limit }: GamesQuery,
  ): Promise<Page<GameSummary>> {
    const conditions = Object.entries({ 'status =': status, 'ruleset =': ruleset, 'game_id <': after })
      .filter(([, value]) => value !== undefined)
      .map(([test, value]) => `AND ${test} $${parameters.push(value)}`);
    const rows = await this.database.query<Row>(
      `SELECT ${COLUMNS} FROM ${source} ${conditions.join(' ')} ORDER BY game_id DESC LIMIT ${limit + 1}`,
      parameters,
    );
    const playerIds = rows.flatMap((row) => row.summary.seats.flatMap((seat) => seat.playerId ?? []));
    const names = await this.directory.namesOf(playerIds);
    return pageOf(
      rows.map((row) => summaryOf(row, caller, names)),
      limit,
      (game) => game.id,
    );
  }
}
