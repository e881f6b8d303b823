import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { parseEnvFile } from '../../src/cli/env-file.js';
import { SETTING_NAMES } from '../../src/infra/platform/settings.js';
import { useScratch } from '../modules/backups/support.js';
import { makimono } from '../support/cli.js';
import { ROOT } from '../support/store.js';

const scratch = useScratch();

it('tells its version and its commands, and guesses at a mistyped one', async () => {
  expect((await makimono(['--version'])).stdout).toBe(`${manifest.version}\n`);
  expect((await makimono(['--help'])).stdout).toMatch(/serve[^]*backup[^]*DATABASE_URL/);
  expect(await makimono(['bakup'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('mean backup?'),
  });
});

it('reads ./.env, over which the environment wins', async () => {
  writeFileSync(scratch('.env'), 'PORT=eighty\nLOG_LEVEL=loud\n');
  const { code, stderr } = await makimono([], { LOG_LEVEL: 'warn' }, scratch());
  expect([code, stderr]).toEqual([1, 'makimono: PORT must be a whole number from 0 to 65535.\n']);
});

it('has every setting in the manual, and no other', () => {
  const page = readFileSync(join(ROOT, 'docs/settings.md'), 'utf8');
  const listed = Array.from(page.matchAll(/^\| `([A-Z_]+)` \|/gm), ([, name]) => name);
  expect(listed.sort()).toEqual(SETTING_NAMES.toSorted());
});

describe('a .env file', () => {
  const TEXT = 'PORT=8080\nSIGN_UP_CODE="Zoë #1"\n';

  function read(content: string | Buffer) {
    const warnings: string[] = [];
    return { variables: parseEnvFile(Buffer.from(content), (text) => warnings.push(text)), warnings };
  }

  it.each([
    ['from Notepad', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
    ['from PowerShell', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['in a Windows code page', Buffer.from(TEXT, 'latin1')],
    ['as a shell script', "# Ours\nexport PORT=8080 # the usual\n\nexport SIGN_UP_CODE='Zoë #1'"],
    ['copied from a page', TEXT.replace(' ', '\u00a0')],
    ['typed loosely', '  port = 8080\t\nSIGN_UP_CODE: "Zoë #1"  '],
  ])('is read %s', (_how, content) => {
    expect(read(content)).toEqual({ variables: { PORT: '8080', SIGN_UP_CODE: 'Zoë #1' }, warnings: [] });
  });

  it.each([
    ['DATABASE_URL postgres://db/cards', 'needs ='],
    ['SIGN_UP_CODE=top#secret', 'holds a #'],
    ['SIGN_UP_CODE="secret', 'must end with the quote'],
    ['SIGN_UP_CODE=“secret”', 'has curly quotes'],
    ['DATABASE_URL=postgres://me:${PASSWORD}@db/cards', 'holds ${…}'],
  ])('is refused for %s', (line, cause) => {
    expect(() => read(`\n${line}`)).toThrow(`.env, line 2: ${line.split(/\W/)[0]} ${cause}`);
  });

  it.each([
    ['in double quotes', 'OTHER="a\nPORT=9\nb"', 'a\nPORT=9\nb'],
    ['in single quotes, with CRLF', "export OTHER='a\r\nPORT=9\r\n\r\n  b' # note", 'a\nPORT=9\n\n  b'],
    [
      'whose lines look like faults',
      '$env:OTHER=`\nset port=#9\nHOST\nPROT=1\n`',
      '\nset port=#9\nHOST\nPROT=1\n',
    ],
  ])('has one value for several lines %s', (_how, entry, OTHER) => {
    expect(read(`${entry}\nHOST=::`)).toEqual({ variables: { OTHER, HOST: '::' }, warnings: [] });
  });

  it('gives a setting several lines too, and counts them', () => {
    expect(read('SIGN_UP_CODE="a\nb"').variables).toEqual({ SIGN_UP_CODE: 'a\nb' });
    expect(() => read('OTHER="a\nb"\nPORT 80')).toThrow('.env, line 3: PORT needs =');
  });

  it('warns of a misspelt setting, and not of another program’s', () => {
    expect(read('DATABSE_URL=x\nPOSTGRES_PASSWORD=a#b').warnings).toEqual([
      '.env, line 1: DATABSE_URL is no setting. Did you mean DATABASE_URL?',
    ]);
  });
});
