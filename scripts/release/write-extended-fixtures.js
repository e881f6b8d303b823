// Makes a release's second set of fixtures from its own build, and pins both sets by checksum:
//   npm run fixtures:extended -- CHECKOUT
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Checkout } from './checkout.js';
import { writeClientProgram } from './write-client-program.js';
import { writeSentences } from './write-sentences.js';
import { writeStoredData } from './write-stored-data.js';
import { writeVerifier } from './write-verifier.js';

const RELEASES = fileURLToPath(new URL('../../test/fixtures/releases', import.meta.url));
const SUMS = join(RELEASES, 'released.sha256');

function checksums(set) {
  return readdirSync(join(RELEASES, set), { recursive: true })
    .map((name) => join(set, name))
    .filter((path) => statSync(join(RELEASES, path)).isFile())
    .sort()
    .map(
      (path) =>
        `${createHash('sha256')
          .update(readFileSync(join(RELEASES, path)))
          .digest('hex')}  ${path}\n`,
    );
}

const checkout = new Checkout(process.argv[2] ?? '.');
const { version } = checkout.manifest;
const folder = join(RELEASES, `${version}-extended`);
if (existsSync(SUMS) && readFileSync(SUMS, 'utf8').includes(`  ${version}/`)) {
  console.error(`The fixtures of ${version} are pinned in released.sha256, and stay as they are.`);
  process.exit(1);
}

mkdirSync(folder, { recursive: true });
await writeStoredData(checkout, folder);
await writeVerifier(checkout, join(folder, 'verifier.js'));
await writeClientProgram(checkout, join(folder, 'client-program.ts'));
await writeSentences(checkout, join(folder, 'sentences'));
appendFileSync(SUMS, [version, `${version}-extended`].flatMap(checksums).join(''));
