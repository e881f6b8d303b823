import { sameJson } from '../../domain/json.js';
import type { MatchState } from '../../domain/match/state.js';
import { ENGLISH } from '../../domain/messages/english.js';
import { Unreadable } from '../../domain/record/format.js';
import { firstDifference } from '../../domain/record/json-values.js';
import { Flaw } from '../../domain/record/report.js';
import { rerun } from '../../domain/record/rerun.js';
import type { StoredHead } from '../../infra/event-store/event-reader.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';
import type { ProjectedRows } from '../games/game-index.js';
import { gamePlayersProjection, type PlayerRow } from '../games/projections/game-players-projection.js';
import { asStoredIn, gamesProjection } from '../games/projections/games-projection.js';

/** All that the database holds of one game. */
export interface StoredGame {
  readonly gameId: string;
  readonly seed: string;
  /** As JSON. */
  readonly events: string;
  readonly head: StoredHead | null;
  readonly rows: ProjectedRows;
}

function byPlayer(rows: readonly PlayerRow[]): Record<string, PlayerRow> {
  return Object.fromEntries(rows.map((row) => [row.player_id, row]));
}

function readModelFault(state: MatchState, { head, rows }: StoredGame): string | undefined {
  if (head?.damage) return `It is set aside, because ${head.damage}, but its events are sound now.`;
  if (!head || !rows.game) return 'It has no read model.';
  const actual = {
    game_heads: { version: head.version, head: head.head },
    games: rows.game,
    game_players: byPlayer(rows.players),
  };
  const derived = {
    game_heads: { version: state.version, head: state.head },
    games: asStoredIn(rows.game, gamesProjection.rowsOf(state)[0]),
    game_players: byPlayer(gamePlayersProjection.rowsOf(state)),
  };
  if (sameJson(derived, actual)) return undefined;
  const { found, pointer, expected } = firstDifference(derived, actual);
  return `The read model has ${ENGLISH.text(found)} at ${pointer}, but the events give ${ENGLISH.text(expected)}.`;
}

/** The first thing that is wrong with it, in a sentence. */
export function storedGameFault(game: StoredGame): string | undefined {
  const { gameId, seed, events, head } = game;
  try {
    const state = rerun({ gameId, seed, events: JSON.parse(events) as unknown[] }, nodePrimitives);
    if (head && head.version > state.version) {
      return `Events ${state.version + 1} to ${head.version} are missing.`;
    }
    const fault = readModelFault(state, game);
    return fault && `${fault} Run makimono rebuild.`;
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    if (error instanceof Flaw) return `Event ${error.seq}: ${error.message}`;
    throw error;
  }
}
