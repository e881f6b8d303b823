// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work
// on a fresh clone. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function digest(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function run(command) {
  // Progress goes to standard error, which leaves `npm pack --json` its output.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs the command unless its inputs are the ones that the stamp was made from. */
function step(stamp, inputs, command) {
  const wanted = digest(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  if (command) run(command);
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Makimono needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

// As npm's own `prepare` step, this follows an install and must not begin another.
const justInstalled = process.env.npm_lifecycle_event === 'prepare';
const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
step('node_modules/.makimono-install', ['package-lock.json'], justInstalled ? null : install);
step(
  'src/store/generated/.stamp',
  ['prisma/schema.prisma', 'prisma/models', 'package-lock.json'],
  'npm run -s build:prisma',
);
step('dist/.stamp', ['src', '.swcrc', 'package-lock.json'], 'npm run -s build:server');
if (existsSync('web')) {
  step('dist/public/.stamp', ['web', 'src', 'docs', 'package-lock.json'], 'npm run -s build:web');
}
