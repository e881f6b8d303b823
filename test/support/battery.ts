import type { Ruleset, Setup } from '../../src/domain/rules/ruleset.js';
import { ExaminedGame, type Tally } from './battery/examined-game.js';

/**
 * Plays seeded random games, with random resignations, and throws at the first broken promise:
 * games end, cards are conserved, events fold to the same state, shapes fit their schemas, moves
 * off the list are refused, and what a viewer has not seen changes nothing that the viewer gets.
 */
export function runBattery(ruleset: Ruleset, setup: Setup, { games = 1, seed = 'battery' } = {}): Tally {
  const tally = { commands: 0, resignations: 0, twins: 0, twinCommands: 0 };
  for (let game = 0; game < games; game++) {
    const gameSeed = `${seed}/${setup.seats}/${game}`;
    try {
      new ExaminedGame(ruleset, setup, gameSeed, tally).play();
    } catch (error) {
      (error as Error).message = `In game ${gameSeed} of ${ruleset.id}: ${(error as Error).message}`;
      throw error;
    }
  }
  return tally;
}
