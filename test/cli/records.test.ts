import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, makimono } from '../support/cli.js';
import { fixture, fixturePath, fixtureText, receiptAt } from '../support/records.js';
import { withNulls, withTimes } from '../support/round-trips.js';
import { scratchFolder } from '../support/store.js';

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const run = (...args: string[]) => makimono(args, {}, folder);
function saved(name: string, content: object | string) {
  const raw = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(join(folder, name), raw ? content : JSON.stringify(content));
  return name;
}
const asPowerShell = (value: object) => Buffer.from(`\uFEFF${JSON.stringify(value)}\r\n`, 'utf16le');

const record = fixture('ninjan');
const tampered = { ...record, events: record.events.toSpliced(19, 1) };

describe('makimono verify', () => {
  it('takes a record that a client’s models have written out again', async () => {
    const file = saved(
      'rewritten.json',
      withNulls(withTimes(record, (time) => time.replace('Z', '000+00:00'))),
    );

    expect(await run('verify', file)).toMatchObject({ code: 0 });
  });

  it('reports each check and what is unproven, given all that a player kept', async () => {
    const { publicKey, commitment } = record.receipt;
    const { code, stdout } = await run(
      ...['verify', saved('game.json', asPowerShell(record))],
      ...['--receipt', saved('receipt.json', asPowerShell(receiptAt(record, 9)))],
      ...['--key', saved('keys.json', { items: [{ publicKey }] }), '--commitment', commitment.toUpperCase()],
      ...['--entropy', 'entropy of 李雷'],
    );

    expect(stdout).toContain(`game.json: game ${record.gameId} is valid.`);
    expect(stdout.match(/^ {2}ok /gm)).toHaveLength(9);
    expect(stdout).toContain('What this does not prove');
    expect(code).toBe(0);
  });

  it('exits 1 for an invalid record, even beside an unreadable one', async () => {
    const { code, stdout } = await run('verify', saved('bad.json', tampered), 'absent.json', '.');

    expect(stdout).toMatch(/is INVALID at event 20\.\n.*\n {2}FAILED {2}chain/);
    expect(stdout).toMatch(/absent\.json: UNREADABLE\. There is no such file\.\n.*It is a folder/);
    expect(stdout).toContain('0 valid, 1 invalid, 2 unreadable.');
    expect(code).toBe(1);
  });

  it('reads many records from a pipe, and holds each to its own receipts', () => {
    const input = fixtureText('ninjitsu') + fixtureText('ninjan') + fixtureText('ninjan').slice(0, 999);
    const args = [CLI, 'verify', '-', '--json', '--receipt', saved('kept.json', record.receipt)];
    const { status, stdout } = spawnSync(process.execPath, args, { input, cwd: folder, encoding: 'utf8' });

    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { index: 1, valid: true, checks: { length: 5 } },
      { index: 2, valid: true, checks: { length: 6 } },
      { index: 3, valid: false, error: expect.stringContaining('cut off') },
    ]);
    expect(status).toBe(2);
  });

  it.each([
    [['--key', 'abc'], '--key abc: It must be 64 hex digits'],
    [['--kye'], 'Did you mean --key?'],
    [[fixturePath('cancelled'), '--receipt', fixturePath('ninjitsu')], 'but no record is of it'],
  ])('exits 2, and not 1, for a mistake in the command: %#', async (args, message) => {
    const { code, stderr } = await run('verify', fixturePath('ninjan'), ...args);

    expect(stderr).toContain(message);
    expect(code).toBe(2);
  });
});

describe('makimono replay', () => {
  const lineOf = (story: string, seq: number) => story.split('\n')[seq + 1];

  it('tells a line for each event, and hides what the seat did not see', async () => {
    const [all, own] = [
      await run('replay', fixturePath('ninjan')),
      await run('replay', fixturePath('ninjan'), '--as', '3'),
    ];

    expect(lineOf(all.stdout, 8)).toMatch(/^ 8 {2}Aiko picks paper -1/);
    expect(lineOf(own.stdout, 8)).toMatch(/^ 8 {2}Aiko picks a card/);
    expect(lineOf(own.stdout, 9)).toContain('paper 9');
    expect(lineOf(own.stdout, record.events.length)).toContain(' wins with ');
    expect([all.code, own.code]).toEqual([0, 0]);
  });

  it('lets no name steer the terminal', async () => {
    const players = record.players.map(({ id }) => ({ id, name: 'A\u001b[2J\nB' }));

    expect(lineOf((await run('replay', saved('names.json', { ...record, players }))).stdout, 2)).toContain(
      'A\uFFFD[2J\uFFFDB takes seat 0.',
    );
  });

  it('refuses an invalid record, and a seat that the game lacks', async () => {
    expect(await run('replay', saved('bad.json', tampered))).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('invalid at event 20'),
    });
    expect(await run('replay', fixturePath('ninjan'), '--as', '4')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('seats 0 to 3'),
    });
  });
});
