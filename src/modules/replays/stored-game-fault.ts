import { sameJson } from '../../domain/json.js';
import type { MatchState } from '../../domain/match/state.js';
import { Unreadable } from '../../domain/record/format.js';
import { firstDifference } from '../../domain/record/json-values.js';
import { Flaw } from '../../domain/record/report.js';
import { rerun } from '../../domain/record/rerun.js';
import {
  type PlayerRow,
  playerRows,
  type WholeGameRow,
  wholeGameRow,
} from '../../infra/event-store/read-models.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';

export interface ReadModel extends Omit<WholeGameRow, 'updated_at' | 'due_at'> {
  updated_at: Date;
  due_at: Date | null;
  players: PlayerRow[] | null;
}

/** All that the database holds of one game. */
export interface StoredGame {
  readonly gameId: string;
  readonly seed: string;
  /** As JSON. */
  readonly events: string;
  readonly readModel: ReadModel | undefined;
}

function byPlayer(rows: readonly PlayerRow[] | null): Record<string, PlayerRow> {
  return Object.fromEntries((rows ?? []).map((row) => [row.player_id, row]));
}

function readModelFault(state: MatchState, stored: ReadModel): string | undefined {
  const { players, updated_at, due_at, ...row } = stored;
  const times = { updated_at: updated_at.toISOString(), due_at: due_at?.toISOString() ?? null };
  const actual = { games: { ...row, ...times }, game_players: byPlayer(players) };
  const derived = { games: wholeGameRow(state), game_players: byPlayer(playerRows(state)) };
  if (sameJson(derived, actual)) return undefined;
  const { found, pointer, expected } = firstDifference(derived, actual);
  return `The read model has ${found} at ${pointer}, but the events give ${expected}.`;
}

/** The first thing that is wrong with it, in a sentence. */
export function storedGameFault({ gameId, seed, events, readModel }: StoredGame): string | undefined {
  try {
    const state = rerun({ gameId, seed, events: JSON.parse(events) as unknown[] }, nodePrimitives);
    if (readModel && readModel.version > state.version) {
      return `Events ${state.version + 1} to ${readModel.version} are missing.`;
    }
    const fault = readModel ? readModelFault(state, readModel) : 'It has no read model.';
    return fault && `${fault} Run makimono rebuild.`;
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    if (error instanceof Flaw) return `Event ${error.seq}: ${error.message}`;
    throw error;
  }
}
