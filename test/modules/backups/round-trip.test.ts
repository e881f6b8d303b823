import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { Json } from '../../support/api.js';
import { TestApp } from '../../support/apps.js';
import { makimono } from '../../support/cli.js';
import { eventually } from '../../support/eventually.js';
import { play, RULESETS, startGame, type Table } from '../../support/games.js';
import { TestServer, useServer } from '../../support/server.js';
import { type Backend, createStore, DEFAULT_BACKEND, SERVER_URL } from '../../support/store.js';
import { finishAndVerify, tablesIn, useScratch } from './support.js';

const AWKWARD = 'Zoë 李雷 👩‍👩‍👧 "\\N" \\u0000 \'; --';
const routes: [Backend, Backend][] = [['embedded', DEFAULT_BACKEND]];
if (SERVER_URL) routes.push(['postgres', 'postgres']);

describe.each(routes)('from %s to %s', (from, to) => {
  const scratch = useScratch();
  const source = useServer({ backend: from });
  const target = new TestServer();
  let [file, tables]: [string, Table[]] = ['', []];
  let advice = '';
  let saved: Record<string, Json[]>;

  beforeAll(async () => {
    const players = [await source.player(AWKWARD), await source.player()];
    tables = await Promise.all(RULESETS.map((ruleset) => startGame(source, { ruleset }, players)));
    await Promise.all(tables.map((table) => play(table, { moves: 3 })));
    await players[0]!.ok('POST', `/v1/games/${tables[0]!.id}/messages`, { text: AWKWARD });
    // Tokens are older than the tables that an app's refer to.
    await (await TestApp.of(players[0]!, { name: AWKWARD })).tokensFor(players[1]!);
    // More rows than a page holds, with line breaks of every kind.
    await source.sql(
      `INSERT INTO players (id, name, created_at)
       SELECT gen_random_uuid(), $1 || n, '2027-01-01T00:00:00.123Z' FROM generate_series(1, 1200) AS n`,
      ['a\nb\r\u2028\t'],
    );

    let [playing, moves] = [true, 0];
    const load = Array.from({ length: 3 }, async () => {
      while (playing) await play(await startGame(source), { moves: 6, onMove: () => moves++ });
    });
    await eventually(() => expect(moves).toBeGreaterThan(0));
    const result = await source.cli('backup', scratch()).finally(() => (playing = false));
    await Promise.all(load);
    expect(result).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/100%[^]*Saved \d+ games[^]*seeds/),
    });
    file = scratch(readdirSync(scratch())[0]);
    saved = tablesIn(file);
  });
  afterAll(() => target.dispose());

  it('writes one file, for its owner alone', () => {
    expect(readdirSync(scratch())).toEqual([expect.stringMatching(/^makimono-[\d-]+T\d{6}Z\.jsonl\.gz$/)]);
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  it('leaves out no table, and saves each after those that it refers to', async () => {
    const names = Object.keys(saved);
    const all = await source.sql(
      `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'S')
       AND relname <> '_prisma_migrations' AND relname !~ '_\\d+$'`,
    );
    expect(names.toSorted()).toEqual(all.map(({ relname }) => relname).sort());
    const keys = await source.sql(
      `SELECT conrelid::regclass::text AS child, confrelid::regclass::text AS parent FROM pg_constraint
       WHERE contype = 'f' AND connamespace = 'public'::regnamespace AND conname !~ '_\\d+$'`,
    );
    expect(keys.filter(({ child, parent }) => names.indexOf(parent) >= names.indexOf(child))).toEqual([]);
  });

  it('holds one moment, though games went on', async () => {
    const lastHashes = new Map(
      saved.events!.toSorted((a, b) => a.seq - b.seq).map((e) => [e.game_id, e.hash]),
    );
    expect(new Map(saved.game_heads!.map(({ game_id, head }) => [game_id, head]))).toEqual(lastHashes);
    expect(saved.game_secrets).toHaveLength(lastHashes.size);
    const players = new Set(saved.players!.map(({ id }) => id));
    expect(saved.game_players!.filter(({ player_id }) => !players.has(player_id))).toEqual([]);
  });

  it('writes times in UTC, whatever the zone of the database', () => {
    expect(saved.players!.map(({ created_at }) => created_at)).toContain('2027-01-01T00:00:00.123Z');
    expect(saved.events!.filter(({ at }) => !at.endsWith('Z'))).toEqual([]);
  });

  it('restores every value, and the games go on with the same tokens and verify', async () => {
    target.store = await createStore(to);
    const restored = await makimono(['restore', file], target.store.env);
    expect(restored).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Restored \d+ games/) });
    advice = restored.stderr;

    await makimono(['backup', scratch('again')], target.store.env);
    const sorted = (all: Record<string, Json[]>) =>
      Object.entries(all).map(([name, rows]) => [name, rows.map((row) => JSON.stringify(row)).sort()]);
    expect(sorted(tablesIn(scratch('again')))).toEqual(sorted(saved));

    await target.start();
    for (const { id, players } of tables) {
      const moved = players.map((player) => player.at(target));
      expect(await moved[0]!.view(id)).toEqual(await players[0]!.view(id));
      await finishAndVerify({ id, players: moved });
    }
  });

  it('warns that seeds may be known, with a command that cancels those games and no later one', async () => {
    const command = /seed is public[^]*^ +makimono (game cancel-all .*)$/m.exec(advice)![1]!;
    const later = await startGame(target);
    const unended = "SELECT game_id AS id FROM games WHERE status IN ('open', 'running')";
    const atRisk = (await target.sql(unended)).length - 1;

    const result = await target.cli(...command.split(' '));

    expect(atRisk).toBeGreaterThan(0);
    expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(`^Cancelled ${atRisk} game`) });
    expect(await target.sql(unended)).toEqual([{ id: later.id }]);
  });

  it('does not write over a file unasked', async () => {
    const before = readFileSync(file);
    expect(await source.cli('backup', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(readFileSync(file)).toEqual(before);
  });

  it('does not restore into a database that is in use', async () => {
    const stderr = expect.stringMatching(from === 'embedded' ? /process is using/ : /has players or games/);
    expect(await source.cli('restore', file)).toMatchObject({ code: 1, stderr });
  });
});
