import { Command } from 'commander';
import { task } from '../task.js';

export const recordCommands = [
  new Command('rotate-key')
    .description('sign receipts with a new key from now on')
    .action(() => task('rotate-key')),
];
