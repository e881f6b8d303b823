import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { replay, verify } from '../../../src/domain/record/index.js';
import { holdToSchema } from '../../support/contract.js';
import { fixture, FIXTURES, fixtureText, judge } from '../../support/records.js';
import { ROOT, scratchFolder } from '../../support/store.js';

const NAMES = readdirSync(FIXTURES).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);

describe('the stored records', () => {
  it.each(NAMES)('%s verifies, in a browser as in Node, and replays', (name) => {
    const record = fixture(name);

    expect(verify(fixtureText(name))).toEqual({ ...judge(record), valid: true });
    expect(replay(fixtureText(name)).frames).toHaveLength(record.events.length);
    holdToSchema('GameRecord', record);
  });

  it('that were released are all there, unchanged', () => {
    const released = readFileSync(join(FIXTURES, 'released.sha256'), 'utf8').trim().split('\n');
    const sumOf = (name) => createHash('sha256').update(fixtureText(name)).digest('hex');

    expect(NAMES.map((name) => `${sumOf(name)}  ${name}.json`)).toEqual(expect.arrayContaining(released));
  });

  it('are what their script makes', () => {
    const folder = scratchFolder();
    try {
      execFileSync(process.execPath, [join(ROOT, 'scripts/write-record-fixtures.js'), '--folder', folder]);
      const made = readdirSync(folder);

      expect(made).toEqual(expect.arrayContaining(['ninjan.json', 'ninjitsu.json']));
      for (const file of made) {
        expect(readFileSync(join(folder, file), 'utf8')).toBe(readFileSync(join(FIXTURES, file), 'utf8'));
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});
