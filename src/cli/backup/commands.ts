import { Command } from 'commander';

export const backupCommands = [
  new Command('backup')
    .description('save the whole database, also while games are played')
    .argument('[file]', 'a file, a folder for one named by the time, or - for standard output', '.')
    .option('--force', 'replace the file if it exists')
    .action(async (file: string, { force = false }: { force?: boolean }) =>
      (await import('./backup.js')).backup(file, force),
    ),
  new Command('restore')
    .description('fill a new database from a backup')
    .argument('<file>', 'a backup, or - for standard input')
    .option('--check', 'only check that the file is whole')
    .action(async (file: string, { check = false }: { check?: boolean }) =>
      (await import('./restore.js')).restoreFile(file, check),
    ),
];
