import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { readSettings, SETTING_NAMES } from '../../src/infra/platform/settings.js';
import { cleanEnv, CLI, makimono } from '../support/cli.js';
import { useServer } from '../support/server.js';
import { describeWithPostgres, ROOT, scratchFolder } from '../support/store.js';

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

it.each([CLI, join(ROOT, 'scripts/prepare.js')])(
  'names the versions on a Node that cannot require ES modules',
  (file) => {
    const { status, stderr } = spawnSync(process.execPath, ['--no-experimental-require-module', file], {
      env: cleanEnv({ PORT: 'none' }),
      encoding: 'utf8',
    });

    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^.*needs Node 20 from 20\.19, or 22\.12 or later.*\n$/),
    ]);
  },
);

describe('on a system that the folder lock has no build for', () => {
  const NO_ADDONS = { NODE_OPTIONS: '--no-addons' };

  it('the embedded database is refused in one line', async () => {
    const { code, stderr } = await makimono(['serve'], { ...NO_ADDONS, DATA_DIR: folder, PORT: '0' });

    expect([code, stderr]).toEqual([1, expect.stringMatching(/^makimono: .*Set DATABASE_URL.*\n$/)]);
  });

  describeWithPostgres('PostgreSQL', () => {
    const server = useServer({ backend: 'postgres', env: NO_ADDONS });

    it('is served from and backed up', async () => {
      await server.player();

      expect(await server.cli('backup', join(folder, 'backup.gz'))).toMatchObject({ code: 0 });
    });
  });
});

it.each([
  'https://example.org/cards',
  'https://example.org/cards/',
  'https://example.org?a',
  'https://example.org/#a',
])('refuses the PUBLIC_URL %s', (PUBLIC_URL) => {
  expect(() => readSettings({ PUBLIC_URL })).toThrow('PUBLIC_URL must have no path');
});

describe('the compose file', () => {
  const { services } = parse(readFileSync(join(ROOT, 'docker-compose.yml'), 'utf8'), { merge: true });

  it('takes every setting from .env, but for those that the image fixes', () => {
    const { environment } = services.makimono;

    const fixed = SETTING_NAMES.filter(
      (name) => environment[name] !== null && !environment[name]?.startsWith(`\${${name}:-`),
    );

    expect(fixed).toEqual(['PORT', 'HOST', 'DATA_DIR']);
  });

  (process.platform === 'win32' ? it.skip : it)('gives Caddy the name without a slash after it', () => {
    writeFileSync(join(folder, 'caddy'), '#!/bin/sh\necho "$DOMAIN"', { mode: 0o755 });
    const [shell, ...args] = services.caddy.command.map((word: string) => word.replaceAll('$$', () => '$'));
    const env = { PATH: `${folder}:${process.env.PATH}`, DOMAIN: 'https://cards.example.org/' };

    expect(execFileSync(shell, args, { env, encoding: 'utf8' })).toBe('https://cards.example.org\n');
  });
});
