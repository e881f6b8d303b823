import { at, range } from '../rules/lists.js';
import type { Ruleset, Setup } from '../rules/ruleset.js';
import { playBotGame } from './bot-game.js';
import { strategyFor } from './catalogue.js';
import { bots, strongMove } from './levels.js';
import type { Player } from './strategy.js';

export interface WinRate {
  readonly games: number;
  readonly rate: number;
  /** The ends of the 95% interval. */
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.96;

/** The bots, and the game's own yardsticks, by name. */
export function arenaPlayers(ruleset: Ruleset, effort = 1): Map<string, Player> {
  const players = new Map<string, Player>(Object.entries(bots));
  players.set('strong', (situation, rng) => strongMove(situation, rng, effort));
  for (const [name, yardstick] of Object.entries(strategyFor(ruleset)?.yardsticks ?? {})) {
    players.set(name, (situation) => yardstick.choose(situation));
  }
  return players;
}

/**
 * Plays one deal with the challenger in each seat in turn, and the opponent in all the others.
 * Gives the challenger's share of those games; a shared win is split.
 */
export function playDeal(
  ruleset: Ruleset,
  setup: Setup,
  challenger: Player,
  opponent: Player,
  seed: string,
): number {
  let wins = 0;
  for (const own of range(setup.seats)) {
    const players = range(setup.seats).map((seat) => (seat === own ? challenger : opponent));
    const winners = at(playBotGame(ruleset, setup, players, seed).ending.standings, 0);
    if (winners.includes(own)) wins += 1 / winners.length;
  }
  return wins / setup.seats;
}

/**
 * Wilson's interval. The games of one deal are not independent, so its sample size is the number
 * of independent games that would vary as much as these deals do.
 */
export function winRate(shares: readonly number[], gamesPerDeal: number): WinRate {
  const deals = shares.length;
  const games = deals * gamesPerDeal;
  const rate = shares.reduce((sum, share) => sum + share, 0) / deals;
  const squares = shares.reduce((sum, share) => sum + (share - rate) ** 2, 0);
  const size = squares < 1e-12 ? deals : (rate * (1 - rate) * deals * (deals - 1)) / squares;
  const spread = Z_95 ** 2 / size;
  const centre = (rate + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * rate * (1 - rate) + spread ** 2 / 4) / (1 + spread);
  return { games, rate, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}
