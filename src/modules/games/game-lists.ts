import { Injectable } from '@nestjs/common';
import { botName, playerName, type PlayerNames } from '../../domain/match/names.js';
import { ENGLISH } from '../../domain/messages/english.js';
import type { Speech } from '../../domain/messages/speech.js';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { toldApart } from '../players/lookalikes.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { GameTitles } from './game-titles.js';
import { cursorOf, placeOf, SORTINGS, stretchesOf } from './list-orders.js';
import { GamesQuery, type GameSummary, type MyGamesQuery } from './lobby.dto.js';
import type { GameRow } from './projections/games-projection.js';
import { NOT_DECLINED } from './reservations/declines.js';

type Row = Omit<GameRow, 'updated_at' | 'due_at'> & { updated_at: Date; time: Date | null };

const COLUMNS = 'game_id, version, ruleset, visibility, status, waiting, summary, updated_at';

/** The games that a list is taken from, and SQL for the deadline that counts in it. */
interface Source {
  readonly from: string;
  readonly parameters: readonly unknown[];
  readonly deadline: string;
}

const PUBLIC_GAMES: Source = {
  from: "games WHERE visibility = 'public'",
  parameters: [],
  deadline: "(SELECT min((value ->> 'deadline')::timestamptz) FROM json_each(waiting))",
};

function summaryOf(
  row: Row,
  title: string | null,
  caller: Caller | null,
  allNames: PlayerNames,
  speech: Speech,
): GameSummary {
  const { game_id: id, ruleset, status, version, visibility, summary, waiting } = row;
  const { arranged, options, clock, createdAt, rematchOf, result, cancellation, seats } = summary;
  const you = seats.findIndex((seat) => seat.playerId !== null && seat.playerId === caller?.playerId);
  const names = toldApart(
    seats.flatMap((seat) => seat.playerId ?? []),
    allNames,
  );
  const updatedAt = row.updated_at.toISOString();
  return {
    id,
    ruleset,
    status,
    version,
    visibility,
    title,
    arranged,
    options,
    clock,
    rematchOf,
    result,
    cancellation,
    rated: summary.rated ?? false,
    pairing: summary.pairing ?? null,
    createdAt,
    updatedAt,
    playedAt: summary.playedAt ?? updatedAt,
    you: you < 0 ? null : you,
    waitingFor: Object.keys(waiting).map(Number),
    deadline: waiting[you]?.deadline ?? null,
    seats: seats.map((seat, index) => ({
      ...seat,
      name: seat.playerId
        ? speech.text(playerName(names(seat.playerId)))
        : seat.bot && speech.text(botName(seat.bot, index)),
    })),
  };
}

function whether(wanted: boolean | undefined, condition: string): string {
  return wanted === undefined ? 'true' : `${wanted ? '' : 'NOT '}(${condition})`;
}

function filtersOf(
  { status, ruleset, seats, player, rated }: GamesQuery,
  bind: (value: unknown) => string,
): string[] {
  const seatedIn = 'SELECT game_id FROM game_players WHERE seat IS NOT NULL AND player_id';
  return [
    status && `status = ${bind(status)}`,
    ruleset && `ruleset = ${bind(ruleset)}`,
    seats && `json_array_length(summary -> 'seats') = ${bind(seats)}`,
    whether(rated, "summary -> 'rated' IS NOT NULL"),
    player && `game_id IN (${seatedIn} = ${bind(player)})`,
  ].filter((filter) => typeof filter === 'string');
}

/** Lists of games, from the read models alone. */
@Injectable()
export class GameLists {
  constructor(
    private readonly database: Database,
    private readonly directory: PlayerDirectory,
    private readonly titles: GameTitles,
  ) {}

  listPublic(caller: Caller | null, query: GamesQuery, speech: Speech): Promise<Page<GameSummary>> {
    return this.list(PUBLIC_GAMES, caller, query, speech);
  }

  listMine(caller: Caller, query: MyGamesQuery): Promise<Page<GameSummary>> {
    // `active` keeps the query to the player's running games, however many have ended.
    const waits = 'active AND waiting -> seat::text IS NOT NULL';
    const hasLeft = "coalesce((summary -> 'seats' -> seat ->> 'left')::boolean, false)";
    const filter = [NOT_DECLINED, whether(query.waiting, waits), whether(query.left, hasLeft)].join(' AND ');
    const source = {
      from: `game_players JOIN games USING (game_id) WHERE player_id = $1 AND ${filter}`,
      parameters: [caller.playerId],
      deadline: "(waiting -> seat::text ->> 'deadline')::timestamptz",
    };
    return this.list(source, caller, query, caller.speech ?? ENGLISH);
  }

  /** Whoever calls it has made sure that the caller may know of these games. */
  async byId(
    ids: readonly string[],
    caller: Caller | null,
    speech: Speech = ENGLISH,
  ): Promise<Map<string, GameSummary>> {
    const source = { ...PUBLIC_GAMES, from: 'games WHERE game_id = ANY($1::uuid[])', parameters: [ids] };
    const { items } = await this.list(
      source,
      caller,
      Object.assign(new GamesQuery(), { limit: ids.length }),
      speech,
    );
    return new Map(items.map((game) => [game.id, game]));
  }

  private async list(
    source: Source,
    caller: Caller | null,
    query: GamesQuery,
    speech: Speech,
  ): Promise<Page<GameSummary>> {
    const { order, after, limit } = query;
    const parameters = [...source.parameters];
    const bind = (value: unknown): string => `$${parameters.push(value)}`;
    const filters = filtersOf(query, bind);
    const place = after === undefined ? undefined : placeOf(order, after);
    const selects = stretchesOf(order, source.deadline, place, bind).map(
      ({ time, condition, sorting }) => `(SELECT ${COLUMNS}, ${time} AS time
        FROM ${source.from} AND ${[...filters, condition].join(' AND ')} ORDER BY ${sorting} LIMIT ${limit + 1})`,
    );
    const rows = await this.database.query<Row>(
      `SELECT * FROM (${selects.join(' UNION ALL ')}) AS found ORDER BY ${SORTINGS[order]} LIMIT ${limit + 1}`,
      parameters,
    );
    const playerIds = rows.flatMap((row) => row.summary.seats.flatMap((seat) => seat.playerId ?? []));
    const [names, titles] = await Promise.all([
      this.directory.namesOf(playerIds),
      this.titles.ofAll(rows.map((row) => row.game_id)),
    ]);
    const { items, next } = pageOf(rows, limit, ({ time, game_id: id }) => cursorOf(order, { time, id }));
    return {
      items: items.map((row) => summaryOf(row, titles.get(row.game_id) ?? null, caller, names, speech)),
      next,
    };
  }
}
