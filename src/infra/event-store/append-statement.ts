import type { ChainEvent } from '../../domain/match/events.js';
import type { MatchState } from '../../domain/match/state.js';
import { changesRoster, gameRow, playerRows, wholeGameRow } from './read-models.js';

export interface GameSecrets {
  readonly seed: string;
  readonly invite: string;
}

/** The events of one game that commit together, with the state that they lead to. */
export type Append = { readonly state: MatchState; readonly events: readonly ChainEvent[] } & (
  { readonly expectedHead: string } | { readonly expectedHead: null; readonly secrets: GameSecrets }
);

const HEADS = `heads AS (
  SELECT * FROM json_to_recordset($1::json) AS head (
    game_id uuid, expected text, first_seq integer, version integer, head text, ruleset text, visibility text,
    status text, waiting json, summary json, updated_at timestamptz, due_at timestamptz, seed text, invite text))`;

const MOVED = `moved AS (
  UPDATE games SET version = heads.version, head = heads.head, status = heads.status, waiting = heads.waiting,
    summary = COALESCE(heads.summary, games.summary), updated_at = heads.updated_at, due_at = heads.due_at
  FROM heads WHERE games.game_id = ANY($3::uuid[]) AND games.game_id = heads.game_id AND games.head = heads.expected
  RETURNING games.game_id, heads.first_seq, heads.version, heads.updated_at)`;

const CREATED = `created AS (
  INSERT INTO games (game_id, version, head, ruleset, visibility, status, waiting, summary, updated_at, due_at)
  SELECT game_id, version, head, ruleset, visibility, status, waiting, summary, updated_at, due_at
  FROM heads WHERE expected IS NULL ON CONFLICT DO NOTHING RETURNING game_id, version, updated_at),
secrets AS (
  INSERT INTO game_secrets (game_id, seed, invite) SELECT game_id, seed, invite FROM heads JOIN created USING (game_id))`;

const EVENTS_AND_OUTBOX = `appended AS (
  INSERT INTO events (game_id, seq, at, type, data, cause, hash)
  SELECT game_id, seq, at, type, data, cause, hash FROM json_to_recordset($2::json)
    AS event (game_id uuid, seq integer, at timestamptz, type text, data json, cause json, hash text)
  WHERE game_id IN (SELECT game_id FROM landed)),
announced AS (
  INSERT INTO outbox (game_id, first_seq, last_seq, due_at) SELECT game_id, first_seq, version, updated_at FROM landed
  ON CONFLICT (game_id) DO UPDATE SET last_seq = EXCLUDED.last_seq)`;

const ROSTER = `roster AS (
  SELECT * FROM json_to_recordset($4::json) AS player (game_id uuid, player_id uuid, seat integer, active boolean)
  WHERE game_id IN (SELECT game_id FROM landed)),
seated AS (
  INSERT INTO game_players (game_id, player_id, seat, active) SELECT game_id, player_id, seat, active FROM roster
  ON CONFLICT (game_id, player_id) DO UPDATE SET seat = EXCLUDED.seat, active = EXCLUDED.active
  WHERE (game_players.seat, game_players.active) IS DISTINCT FROM (EXCLUDED.seat, EXCLUDED.active))`;

const UNSEATED = `unseated AS (
  DELETE FROM game_players WHERE game_id = ANY($3::uuid[]) AND game_id IN (SELECT game_id FROM roster)
  AND (game_id, player_id) NOT IN (SELECT game_id, player_id FROM roster))`;

function canUnseat({ state, events }: Append): boolean {
  return state.terms.reserved.length > 0 || events.some((event) => event.type === 'SeatFreed');
}

function headRow(append: Append, rosterChanged: boolean): object {
  const { state, events, expectedHead } = append;
  const row = rosterChanged ? wholeGameRow(state) : gameRow(state);
  return Object.assign(
    row,
    { expected: expectedHead, first_seq: events[0]?.seq },
    append.expectedHead === null && append.secrets,
  );
}

function eventRows(appends: readonly Append[]): object[] {
  const rows = [];
  for (const { state, events } of appends) {
    for (const { seq, at, type, data, cause, hash } of events) {
      rows.push({ game_id: state.id, seq, at, type, data, cause, hash });
    }
  }
  return rows;
}

/**
 * One statement for the appends of many games. It returns the ids of those whose stored head was
 * the expected one; the others write nothing. Parts that a batch does not need are left unplanned.
 */
export function appendStatement(appends: readonly Append[]): [text: string, parameters: unknown[]] {
  const withRoster = new Set(appends.filter((append) => changesRoster(append.events)));
  const parts = [HEADS, MOVED];
  if (appends.some((append) => append.expectedHead === null)) {
    parts.push(
      CREATED,
      'landed AS (SELECT * FROM moved UNION ALL SELECT game_id, 1, version, updated_at FROM created)',
    );
  } else {
    parts.push('landed AS (SELECT * FROM moved)');
  }
  parts.push(EVENTS_AND_OUTBOX);
  const parameters = [
    JSON.stringify(appends.map((append) => headRow(append, withRoster.has(append)))),
    JSON.stringify(eventRows(appends)),
    appends.map((append) => append.state.id),
  ];
  if (withRoster.size > 0) {
    parts.push(ROSTER);
    if ([...withRoster].some(canUnseat)) parts.push(UNSEATED);
    parameters.push(JSON.stringify([...withRoster].flatMap((append) => playerRows(append.state))));
  }
  return [`WITH ${parts.join(',\n')}\nSELECT game_id FROM landed`, parameters];
}
