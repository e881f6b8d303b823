import { Command } from 'commander';
import type { ArenaOptions } from './arena.js';

export const arenaCommand = new Command('arena')
  .arguments('<game> <challenger> <opponent>')
  .description('measure one bot against a table of others, on paired deals with the seats rotated')
  .option('--seats <count>', 'seats at the table', '2')
  .option('--games <count>', 'games to play, rounded up to whole rotations', '200')
  .option('--seed <text>', 'the same seed gives the same games', 'arena')
  .option('--effort <percent>', 'the strong bot’s play-outs, against those of a live game', '100')
  .option('--options <json>', 'the options of the game', '{}')
  .option('--json', 'print the result as JSON')
  .action(async (game: string, challenger: string, opponent: string, options: ArenaOptions) =>
    (await import('./arena.js')).arena(game, challenger, opponent, options),
  );
