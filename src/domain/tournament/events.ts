import type { Terms } from '../match/terms.js';

export const FORMATS = ['round-robin', 'swiss'] as const;
export const TOURNAMENT_STATUSES = ['open', 'running', 'finished', 'cancelled'] as const;
/** `absent`: they never came to a game of a Swiss round, and lost it on time. `gone`: the account is erased or banned. */
export const WITHDRAWALS = ['withdrew', 'removed', 'absent', 'gone'] as const;

export type Format = (typeof FORMATS)[number];
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];
export type Withdrawal = (typeof WITHDRAWALS)[number];

/** In a round-robin everybody has all their games at once. */
export const MAX_PLAYERS: Record<Format, number> = { 'round-robin': 64, swiss: 500 };
export const MAX_ROUNDS = 20;

export interface TournamentTerms {
  readonly name: string;
  readonly organiserId: string;
  readonly format: Format;
  /** Null leaves it to the number of players. */
  readonly rounds: number | null;
  readonly joinHours: number;
  readonly roundDays: number | null;
  /** What each game is played on, at a full table. */
  readonly game: Terms;
}

export interface PairedGame {
  readonly id: string;
  /** By seat. */
  readonly players: readonly string[];
}

export interface Round {
  readonly round: number;
  readonly joinBy: string;
  readonly finishBy: string | null;
  readonly bye: string | null;
  readonly games: readonly PairedGame[];
}

export interface EventData {
  Created: TournamentTerms;
  Entered: { readonly playerId: string };
  Withdrew: { readonly playerId: string; readonly reason: Withdrawal };
  Started: { readonly rounds: number };
  /** It names the games before they exist, so whoever opens them opens the same ones. */
  RoundPaired: Round;
  GamesOpened: { readonly round: number };
  /** `ranks` is null for a game that was cancelled. */
  GameScored: { readonly gameId: string; readonly ranks: readonly number[] | null };
  RulingMade: { readonly gameId: string; readonly points: readonly number[]; readonly reason: string };
  Finished: Record<string, never>;
  Cancelled: { readonly by: 'organiser' | 'server' };
}

export const EVENT_TYPES = [
  'Created',
  'Entered',
  'Withdrew',
  'Started',
  'RoundPaired',
  'GamesOpened',
  'GameScored',
  'RulingMade',
  'Finished',
  'Cancelled',
] as const satisfies readonly (keyof EventData)[];

export type Happening = {
  [Type in keyof EventData]: { readonly type: Type; readonly data: EventData[Type] };
}[keyof EventData];

export type TournamentEvent = Happening & { readonly seq: number; readonly at: string };
