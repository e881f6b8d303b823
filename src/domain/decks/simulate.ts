import { at, range } from '../rules/lists.js';
import { playBotGame } from '../strategy/bot-game.js';
import type { Player } from '../strategy/strategy.js';
import { ruleset, type StoredEvent, type Table, type Usage, UsageTally } from './language.js';

export interface CardReport extends Usage {
  readonly id: string;
  readonly copies: number;
}

export interface Simulation {
  readonly games: number;
  readonly seats: number;
  readonly turns: {
    readonly least: number;
    readonly median: number;
    readonly mean: number;
    readonly most: number;
  };
  /** The games that nobody won before the limit on turns or events. */
  readonly endedByLimit: number;
  /** By seat. A shared win counts as its share. */
  readonly wins: readonly number[];
  readonly cards: readonly CardReport[];
}

/** Plays whole games in process. The same seed gives the same report. */
export function simulate(
  setup: Parameters<typeof ruleset.initial>[0],
  player: Player,
  games: number,
  seed: string,
  onProgress?: (played: number) => void,
): Simulation {
  const players = range(setup.seats).map(() => player);
  const tally = new UsageTally();
  const wins = players.map(() => 0);
  const turns: number[] = [];
  let endedByLimit = 0;
  for (let game = 0; game < games; game++) {
    const { events, ending, table } = playBotGame(ruleset, setup, players, `${seed}/${game}`);
    const winners = at(ending.standings, 0);
    for (const seat of winners) wins[seat] = at(wins, seat) + 1 / winners.length;
    tally.addGame(events as StoredEvent[], winners);
    turns.push((table as Table).turn);
    if (ending.reason === 'limit') endedByLimit++;
    onProgress?.(game + 1);
  }
  turns.sort((a, b) => a - b);
  return {
    games,
    seats: setup.seats,
    turns: {
      least: at(turns, 0),
      median: (at(turns, (games - 1) >> 1) + at(turns, games >> 1)) / 2,
      mean: turns.reduce((sum, count) => sum + count) / games,
      most: at(turns, games - 1),
    },
    endedByLimit,
    wins,
    cards: ruleset.cards(setup).map(({ id, copies }) => ({ id, copies, ...tally.of(id) })),
  };
}
