import type {
  PairedGame,
  Round,
  TournamentEvent,
  TournamentStatus,
  TournamentTerms,
  Withdrawal,
} from './events.js';
import { pointsOf } from './points.js';

export interface Ruling {
  readonly points: readonly number[];
  readonly reason: string;
  readonly at: string;
}

export interface TournamentGame extends PairedGame {
  readonly round: number;
  /** What its result gives each seat. Null until it has ended. */
  readonly earned: readonly number[] | null;
  readonly ranks: readonly number[] | null;
  readonly ruling: Ruling | null;
}

/** The fold of a tournament's events. */
export interface Tournament {
  readonly id: string;
  readonly terms: TournamentTerms;
  readonly createdAt: string;
  readonly version: number;
  readonly status: TournamentStatus;
  /** In the order of entry, each with why they are out, if they are. */
  readonly entrants: ReadonlyMap<string, Withdrawal | null>;
  /** How many rounds it is to have. Null until the start, unless the terms say. */
  readonly length: number | null;
  readonly rounds: readonly Round[];
  /** The last round whose games all exist. */
  readonly opened: number;
  readonly games: ReadonlyMap<string, TournamentGame>;
  readonly rulings: number;
}

type Draft = { -readonly [Field in keyof Tournament]: Tournament[Field] } & {
  entrants: Map<string, Withdrawal | null>;
  games: Map<string, TournamentGame>;
};

function changeGame(
  { games }: Draft,
  id: string,
  change: (game: TournamentGame) => Partial<TournamentGame>,
): void {
  const game = games.get(id);
  if (!game) throw new Error(`Game ${id} is none of this tournament's.`);
  games.set(id, { ...game, ...change(game) });
}

function evolve(draft: Draft, { type, data, seq, at }: TournamentEvent): void {
  draft.version = seq;
  switch (type) {
    case 'Created':
      return;
    case 'Entered':
      draft.entrants.set(data.playerId, null);
      return;
    case 'Withdrew':
      // Whoever leaves before the start was never in it. One who is sent away is remembered, and stays out.
      if (draft.status === 'open' && data.reason !== 'removed') draft.entrants.delete(data.playerId);
      else draft.entrants.set(data.playerId, data.reason);
      return;
    case 'Started':
      draft.status = 'running';
      draft.length = data.rounds;
      for (const [id, out] of draft.entrants) if (out) draft.entrants.delete(id);
      return;
    case 'RoundPaired':
      draft.rounds = [...draft.rounds, data];
      for (const game of data.games)
        draft.games.set(game.id, { ...game, round: data.round, earned: null, ranks: null, ruling: null });
      return;
    case 'GamesOpened':
      draft.opened = data.round;
      return;
    case 'GameScored':
      changeGame(draft, data.gameId, ({ players }) => ({
        ranks: data.ranks,
        earned: data.ranks ? pointsOf(data.ranks) : players.map(() => 0),
      }));
      return;
    case 'RulingMade':
      draft.rulings++;
      changeGame(draft, data.gameId, () => ({ ruling: { points: data.points, reason: data.reason, at } }));
      return;
    case 'Finished':
      draft.status = 'finished';
      return;
    case 'Cancelled':
      draft.status = 'cancelled';
      return;
  }
}

/** The tournament after these further events. The one given stays as it is. */
export function after(tournament: Tournament, events: readonly TournamentEvent[]): Tournament {
  if (events.length === 0) return tournament;
  const draft = { ...tournament, entrants: new Map(tournament.entrants), games: new Map(tournament.games) };
  for (const event of events) evolve(draft, event);
  return draft;
}

export function foldTournament(id: string, events: readonly TournamentEvent[]): Tournament {
  const [first] = events;
  if (first?.type !== 'Created') throw new Error(`Tournament ${id} does not begin with Created.`);
  const { data: terms, at: createdAt } = first;
  const empty = { entrants: new Map(), rounds: [], opened: 0, games: new Map(), rulings: 0 };
  return after({ id, terms, createdAt, version: 0, status: 'open', length: terms.rounds, ...empty }, events);
}

export function activePlayers({ entrants }: Tournament): string[] {
  return [...entrants].flatMap(([id, out]) => (out ? [] : id));
}

export function unscoredGames({ games }: Tournament): TournamentGame[] {
  return [...games.values()].filter(({ earned }) => earned === null);
}

/** What a game counts for. Null until it has ended. */
export function countedPoints({ ruling, earned }: TournamentGame): readonly number[] | null {
  return ruling?.points ?? earned;
}
