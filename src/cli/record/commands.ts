import { Command, type CommanderError, InvalidArgumentError } from 'commander';
import type { Viewer } from '../../domain/rules/ruleset.js';
import { task } from '../task.js';
import type { VerifyOptions } from './verify.js';

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function viewer(text: string): Viewer {
  const word = text.toLowerCase();
  if (word === 'all' || word === 'spectator') return word;
  if (/^\d+$/.test(word)) return Number(word);
  throw new InvalidArgumentError('Give a seat’s number, all or spectator.');
}

/** 1 means that a record is invalid, so a mistyped command must not exit with it. */
function exitOnMisuse({ exitCode }: CommanderError): never {
  process.exit(exitCode === 0 ? 0 : 2);
}

export const recordCommands = [
  new Command('verify')
    .description('check records, with no server. Exits 0 if valid, 1 if invalid, 2 if unreadable')
    .argument('<file...>', 'files of one record or many; - for standard input')
    .option('--receipt <file>', 'receipts that you kept (repeatable)', repeated)
    .option('--key <key>', 'a key that you trust, in hex, or a saved /v1/keys (repeatable)', repeated)
    .option('--commitment <hex>', 'the commitment that you were shown')
    .option('--entropy <text>', 'the entropy that you sent')
    .option('--json', 'print a line of JSON for each record')
    .option('--quiet', 'leave out the valid records')
    .exitOverride(exitOnMisuse)
    .action(async (files: string[], options: VerifyOptions) => {
      process.exitCode = await (await import('./verify.js')).verifyFiles(files, options);
    }),

  new Command('replay')
    .description('tell the story of a record, with no server')
    .argument('<file>', 'a record; - for standard input')
    .option('--as <seat>', 'whose eyes: a seat’s number, spectator or all', viewer, 'all')
    .exitOverride(exitOnMisuse)
    .action(async (file: string, { as }: { as: Viewer }) => {
      process.exitCode = await (await import('./replay.js')).replayFile(file, as);
    }),

  new Command('audit')
    .description('check every game in the database, and its read models, against its events')
    .action(() => task('audit')),

  new Command('rotate-key')
    .description('sign receipts with a new key from now on')
    .action(() => task('rotate-key')),
];
