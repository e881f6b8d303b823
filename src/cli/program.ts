import { Command } from 'commander';
import { OperatorError } from '../infra/platform/operator-error.js';
import { packagePath, VERSION } from '../infra/platform/package-root.js';
import { arenaCommand } from './arena-command.js';
import { backupCommands } from './backup/commands.js';
import { deckCommand } from './deck/command.js';
import { recordCommands } from './record/commands.js';
import { task } from './task.js';

// Each command loads its own code, so that those which need no server start at once.

const SETTINGS_HELP = `
Settings come from the environment or from ./.env. The first that you may want:
  PORT, HOST     where to listen (3000, 127.0.0.1)
  DATA_DIR       the folder of the embedded database (./data)
  DATABASE_URL   a PostgreSQL server to use instead
  PUBLIC_URL     the address at which players reach the server
All are in ${packagePath('docs/settings.md')}`;

const program = new Command('makimono')
  .description('A server for the card games Ninjitsu and Ninjan.')
  .version(VERSION)
  .addHelpText('after', SETTINGS_HELP);

program
  .command('serve')
  .description('serve the API and the web table (the default)')
  .action(async () => (await import('./serve.js')).serve());

program
  .command('doctor')
  .description('check the settings, database, clock, disk, mail and public URL, and say what to change')
  .option('--mail-to <address>', 'send a test mail too')
  .action(async ({ mailTo }: { mailTo?: string }) => (await import('./doctor/doctor.js')).doctor(mailTo));

program
  .command('rebuild [name]')
  .description('make one projection, or all, again from the events, also while games are played')
  .action((name?: string) => task('rebuild', { name }));

program
  .command('distribute')
  .description('spread the per-game tables over a Citus cluster')
  .option('--worker <address...>', 'add these workers to the cluster first, each as HOST or HOST:PORT')
  .action(({ worker }: { worker?: string[] }) => task('distribute', { workers: worker?.join() }));

for (const command of [...backupCommands, ...recordCommands, deckCommand, arenaCommand])
  program.addCommand(command);

const player = program.command('player').description('help or ban a player');
player
  .command('find <text>')
  .description('list the players whose name or address holds the text')
  .action((text: string) => task('player find', { text }));
player
  .command('link <id>')
  .description('print a link that signs the player in, once')
  .action((id: string) => task('player link', { id }));
player
  .command('ban <id>')
  .description('sign the player out everywhere, resign their games, and keep them out')
  .action((id: string) => task('player ban', { id }));
player
  .command('unban <id>')
  .description('let a banned player sign in again')
  .action((id: string) => task('player unban', { id }));

const game = program.command('game').description('step into a game');
game
  .command('cancel <id>')
  .description('end an open or running game without a result')
  .action((id: string) => task('game cancel', { id }));
game
  .command('cancel-all')
  .description('end every open and running game that is no newer than a time, as after a restore')
  .requiredOption('--before <time>', 'such as the time of the backup, 2027-01-31T18:00:00Z')
  .action(({ before }: { before: string }) => task('game cancel-all', { before }));

try {
  // As commander's default command, `serve` would take a mistyped one for an argument of its own.
  await program.parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, 'serve']);
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(`makimono: ${error.message}`);
  process.exitCode = 1;
}
