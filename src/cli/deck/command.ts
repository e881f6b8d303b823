import { Command, InvalidArgumentError } from 'commander';
import type { SimulateOptions } from './simulate.js';

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export const deckCommand = new Command('deck').description(
  'check and try out Ninjitsu decks, with no server',
);

deckCommand
  .command('check')
  .description(
    'list every fault of a deck, or else its cards. Exits 1 for faults, 2 for a file it cannot open',
  )
  .argument('<file...>', 'JSON, YAML or CSV files, or the ids of shipped decks')
  .option('--json', 'print a line of JSON for each file')
  .action(async (files: string[], { json = false }: { json?: boolean }) => {
    process.exitCode = await (await import('./check.js')).checkDecks(files, json);
  });

deckCommand
  .command('simulate')
  .description('shuffle decks together, have bots play them, and report on the games and each card')
  .argument('<file...>', 'JSON, YAML or CSV files, or the ids of shipped decks')
  .option('--seats <n>', 'how many seats', between(2, 5), 4)
  .option('--games <n>', 'how many games', between(1, 1_000_000), 1000)
  .option('--bot <level>', 'random, casual or strong (much slower)', 'casual')
  .option('--seed <text>', 'the same seed gives the same games', '1')
  .option('--json', 'print the report as JSON')
  .action(async (files: string[], options: SimulateOptions) => {
    process.exitCode = await (await import('./simulate.js')).simulateDecks(files, options);
  });

deckCommand
  .command('schema')
  .description('print the JSON Schema of a deck file, for an editor')
  .action(async () => {
    console.log(JSON.stringify((await import('../../domain/decks/language.js')).deckJsonSchema(), null, 2));
  });
