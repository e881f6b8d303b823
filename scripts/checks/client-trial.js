// Has a client program play each game against a slow opponent and the server's bot, and checks what it printed.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { rulesets } from '../../dist/domain/offline/index.js';
import { hostGame } from './slow-opponent.js';

async function printedBy([program, ...args], url, what) {
  const env = {
    ...process.env,
    MAKIMONO_URL: url,
    MAKIMONO_TOKEN: '',
    no_proxy: '127.0.0.1',
    PYTHONUTF8: '1',
  };
  const options = { env, timeout: 120_000, maxBuffer: Infinity };
  return (await promisify(execFile)(program, [...args, ...what], options)).stdout;
}

/** The game must be finished, each of its events printed once and in order, and its record found valid. */
async function eventsIn(printed, serverUrl) {
  const [, id] = /^Playing at \S+\/(\S+)$/m.exec(printed);
  const { status, version } = await (await fetch(`${serverUrl}/v1/games/${id}`)).json();
  const told = [...printed.matchAll(/^(\d+)\. \S/gm)].map(([, seq]) => Number(seq));
  assert.equal(status, 'finished');
  assert.deepEqual(
    told,
    Array.from({ length: version }, (_, index) => index + 1),
  );
  assert.equal(printed.trimEnd().split('\n').at(-1), 'The record is valid.');
  return version;
}

export async function tryClient(name, command, serverUrl) {
  for (const { id: ruleset } of rulesets) {
    const game = await hostGame(serverUrl, ruleset);
    const [waits, joined, created] = await Promise.all([
      game.played,
      printedBy(command, game.url, [game.id, game.invite]),
      printedBy(command, serverUrl, [ruleset]),
    ]);
    assert.ok(waits > 0, `${name} never had to wait in ${ruleset}.`);
    const events = [await eventsIn(joined, serverUrl), await eventsIn(created, serverUrl)];
    console.log(
      `${name}, ${ruleset}: read ${events.join(' and ')} events, held ${waits} times, both records valid`,
    );
  }
}
