// How many four-seat games `makimono verify` checks in a second of CPU time, and in how much memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { defaultRulesets } from '../dist/domain/rules/catalogue.js';
import { ScriptedGame } from '../scripts/scripted-game.js';
import { supervise } from './support/scratch.js';

const TARGET = 500;
const DIFFERENT_GAMES = 500;
/** The long run has four times the games of the short one, and may peak this much higher. */
const MAX_GROWTH = 1.15;

const CLI = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

const { values } = parseArgs({ options: { games: { type: 'string', default: '20000' } } });
const games = Number(values.games);
if (!Number.isInteger(games / 4) || games <= 0) throw new Error('--games is a multiple of 4.');

/** Pipes so many records through the command. Its start and all of its threads count as its time. */
async function measure(lines, count) {
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, CLI, 'verify', '-', '--quiet']);
  void supervise(child);
  const input = Readable.from(Array.from({ length: count }, (_, index) => lines[index % lines.length]));
  const [said, usage] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    pipeline(input, child.stdin),
    once(child, 'exit'),
  ]);
  if (said !== `${count} valid, 0 invalid, 0 unreadable.\n`) throw new Error(said + usage);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  return { rate: count / ((userCPUTime + systemCPUTime) / 1e6), mebibytes: maxRSS / 1024 };
}

for (const ruleset of defaultRulesets.keys()) {
  const records = Array.from({ length: DIFFERENT_GAMES }, (_, index) =>
    new ScriptedGame(`${ruleset} ${index}`, ruleset, { seats: 4 }).join(1, 2, 3).play().record(),
  );
  const events = records.reduce((sum, record) => sum + record.events.length, 0) / records.length;
  const lines = records.map((record) => Buffer.from(`${JSON.stringify(record)}\n`));
  const [short, long] = [await measure(lines, games / 4), await measure(lines, games)];
  const met = long.rate >= TARGET && long.mebibytes <= MAX_GROWTH * short.mebibytes;
  console.log(
    `${ruleset}: ${long.rate.toFixed(0)} games a second, of ${events.toFixed(0)} events on average. ` +
      `Peak memory: ${short.mebibytes.toFixed(0)} MiB for ${games / 4} games, ` +
      `${long.mebibytes.toFixed(0)} MiB for ${games}. ${met ? 'Met' : 'MISSED'}.`,
  );
  if (!met) process.exitCode = 1;
}
