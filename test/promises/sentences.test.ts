import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/store.js';
import { extended, releaseFile, RELEASES } from './releases.js';

describe.each(RELEASES)('the English of release %s', (release) => {
  const folder = releaseFile(extended(release), 'sentences');

  it.each(readdirSync(folder).filter((name) => name.endsWith('.txt')))('is unchanged in %s', (name) => {
    const args = [join(ROOT, 'scripts/release/sentences/retell.js'), ROOT, join(folder, name)];
    const told = execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 26 }).split('\n');
    const golden = readFileSync(join(folder, name), 'utf8').split('\n');

    // A difference of the whole files would take minutes to work out, and nobody could read it.
    const changed = golden.flatMap((was, index) =>
      was === told[index] ? [] : { line: index + 1, was, now: told[index] },
    );
    expect(changed.slice(0, 10)).toEqual([]);
    expect(told).toHaveLength(golden.length);
  });
});
