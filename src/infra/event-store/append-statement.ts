import type { ChainEvent } from '../../domain/match/events.js';
import type { MatchState } from '../../domain/match/state.js';
import {
  type BackgroundProjection,
  type InlineProjection,
  type Projections,
  wantsAny,
} from './projection.js';

export interface GameSecrets {
  readonly seed: string;
  readonly invite: string;
}

/** The events of one game that commit together, with the state that they lead to. */
export type Append = { readonly state: MatchState; readonly events: readonly ChainEvent[] } & (
  { readonly expectedHead: string } | { readonly expectedHead: null; readonly secrets: GameSecrets }
);

const HEADS = `heads AS (
  SELECT * FROM json_to_recordset($1::json)
    AS head (game_id uuid, expected text, version integer, head text, seed text, invite text)),
moved AS (
  UPDATE game_heads SET version = heads.version, head = heads.head FROM heads
  WHERE game_heads.game_id = ANY($2::uuid[]) AND game_heads.game_id = heads.game_id
    AND game_heads.head = heads.expected AND damage IS NULL
  RETURNING game_heads.game_id)`;

const MOVED = 'landed AS (SELECT * FROM moved)';

const MOVED_OR_CREATED = `created AS (
  INSERT INTO game_heads (game_id, version, head) SELECT game_id, version, head FROM heads WHERE expected IS NULL
  ON CONFLICT DO NOTHING RETURNING game_id),
secrets AS (
  INSERT INTO game_secrets (game_id, seed, invite) SELECT game_id, seed, invite FROM heads JOIN created USING (game_id)),
landed AS (SELECT * FROM moved UNION ALL SELECT * FROM created)`;

const LANDED = 'game_id IN (SELECT game_id FROM landed)';

export type Statement = [text: string, parameters: unknown[]];

/**
 * One statement over many games. It returns the ids of those whose stored head was the expected one,
 * and writes nothing for the others. Parts that a batch does not need are left out, and so unplanned.
 */
class StatementBuilder {
  private readonly parts: string[];
  private readonly parameters: unknown[];

  constructor(appends: readonly Append[]) {
    const heads = appends.map((append) => {
      const { id, version, head } = append.state;
      const row = { game_id: id, expected: append.expectedHead, version, head };
      return append.expectedHead === null ? { ...row, ...append.secrets } : row;
    });
    this.parameters = [JSON.stringify(heads), appends.map(({ state }) => state.id)];
    this.parts = [HEADS, appends.some((append) => append.expectedHead === null) ? MOVED_OR_CREATED : MOVED];
  }

  addEvents(appends: readonly Append[]): void {
    const rows = [];
    for (const { state, events } of appends) {
      for (const { seq, at, type, data, cause, hash } of events) {
        rows.push({ game_id: state.id, seq, at, type, data, cause, hash });
      }
    }
    this.parts.push(`appended AS (
  INSERT INTO events (game_id, seq, at, type, data, cause, hash)
  SELECT game_id, seq, at, type, data, cause, hash FROM json_to_recordset(${this.json(rows)})
    AS event (game_id uuid, seq integer, at timestamptz, type text, data json, cause json, hash text)
  WHERE ${LANDED})`);
  }

  /** Replaces the rows that the projection has for these games. */
  addRows(projection: InlineProjection, states: readonly MatchState[]): void {
    if (states.length === 0) return;
    const { table, columns } = projection;
    const key = ['game_id', ...projection.key].join(', ');
    const all = `${key}, ${columns.join(', ')}`;
    const rows = this.json(states.flatMap((state) => projection.rowsOf(state)));
    this.parts.push(`${table}_rows AS (
  SELECT ${all} FROM json_populate_recordset(NULL::${table}, ${rows}) WHERE ${LANDED}),
${table}_written AS (
  INSERT INTO ${table} (${all}) SELECT ${all} FROM ${table}_rows
  ON CONFLICT (${key}) DO UPDATE SET ${columns.map((column) => `${column} = EXCLUDED.${column}`).join(', ')})`);
    if (projection.key.length === 0) return;
    const ids = this.parameters.push(states.map((state) => state.id));
    this.parts.push(`${table}_deleted AS (
  DELETE FROM ${table} WHERE game_id = ANY($${ids}::uuid[]) AND ${LANDED}
  AND (${key}) NOT IN (SELECT ${key} FROM ${table}_rows))`);
  }

  addBacklog(projections: readonly BackgroundProjection[], appends: readonly Append[], now: number): void {
    const rows = [];
    for (const projection of projections) {
      const { name, settleMs = 0 } = projection;
      for (const { state, events } of appends) {
        if (wantsAny(projection, events) && (projection.concerns?.(state) ?? true))
          rows.push({ game_id: state.id, name, due_ms: now + settleMs });
      }
    }
    if (rows.length === 0) return;
    this.parts.push(`noted AS (
  INSERT INTO projection_backlog AS backlog (game_id, projection, changes, failures, due_at)
  SELECT game_id, name, 1, 0, to_timestamp(due_ms / 1000) FROM json_to_recordset(${this.json(rows)})
    AS entry (game_id uuid, name text, due_ms float8)
  WHERE ${LANDED}
  ON CONFLICT (game_id, projection) DO UPDATE SET changes = backlog.changes + 1, due_at = EXCLUDED.due_at)`);
  }

  build(): Statement {
    return [`WITH ${this.parts.join(',\n')}\nSELECT game_id FROM landed`, this.parameters];
  }

  private json(rows: readonly object[]): string {
    return `$${this.parameters.push(JSON.stringify(rows))}::json`;
  }
}

/** The events of many games, with all that their projections want written. */
export function appendStatement(
  appends: readonly Append[],
  { inline, background }: Projections,
  now: number,
): Statement {
  const statement = new StatementBuilder(appends);
  statement.addEvents(appends);
  for (const projection of inline) {
    const changed = appends.filter(({ events }) => wantsAny(projection, events));
    statement.addRows(
      projection,
      changed.map(({ state }) => state),
    );
  }
  statement.addBacklog(background, appends, now);
  return statement.build();
}

/** An append of no events, which writes one game's rows afresh. */
export function refreshStatement(state: MatchState, projections: readonly InlineProjection[]): Statement {
  const statement = new StatementBuilder([{ state, events: [], expectedHead: state.head }]);
  for (const projection of projections) statement.addRows(projection, [state]);
  return statement.build();
}
