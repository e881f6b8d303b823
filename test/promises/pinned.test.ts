import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { extended, FOLDER, RELEASES } from './releases.js';

it('what the releases left behind is all there, unchanged', () => {
  const sums = RELEASES.flatMap((release) => [release, extended(release)])
    .flatMap((set) =>
      readdirSync(join(FOLDER, set), { recursive: true }).map((name) => join(set, String(name))),
    )
    .filter((path) => statSync(join(FOLDER, path)).isFile())
    .map((path) => {
      const sum = createHash('sha256')
        .update(readFileSync(join(FOLDER, path)))
        .digest('hex');
      return `${sum}  ${path.replaceAll(sep, '/')}`;
    });

  expect(sums.sort()).toEqual(
    readFileSync(join(FOLDER, 'released.sha256'), 'utf8').trim().split('\n').sort(),
  );
});
