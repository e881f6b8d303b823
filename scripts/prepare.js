// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work
// on a fresh clone. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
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

function run(command, env = {}) {
  // Progress goes to standard error, which leaves `npm pack --json` its output.
  const { status } = spawnSync(command, {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Does the work unless its inputs are the ones that the stamp was made from. */
function step(stamp, inputs, work) {
  const wanted = digest([...inputs, 'package-lock.json']);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  rmSync(stamp, { force: true });
  work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}

function install() {
  // As npm's own `prepare` step, this follows an install and must not begin another.
  if (process.env.npm_lifecycle_event === 'prepare' && existsSync('node_modules/@nestjs/cli')) return;
  console.error('Installing the dependencies, once.');
  // Under `npm pack --dry-run` or `npm install --global`, npm hands those flags down.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global --loglevel=error');
}

/** The web client's build is left standing, since most changes to the server do not touch it. */
function buildServer() {
  for (const name of existsSync('dist') ? readdirSync('dist') : []) {
    if (name !== 'public') rmSync(join('dist', name), { recursive: true });
  }
  run('npm run -s build:server');
}

// Some dependencies require ES modules, which Node 21 and the early releases of 20 and 22 cannot do.
if (!process.features?.require_module) {
  console.error(
    `Makimono needs Node 20 from 20.19, or 22.12 or later, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}

// Prisma would ask for updates, and download an engine that generating a client never runs. Any file will do.
const PRISMA_OFFLINE = { CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
const PORTABLE = ['src/client', 'src/domain'];

step('node_modules/.makimono-install', [], install);
step('src/infra/database/generated/.stamp', ['prisma/schema.prisma', 'prisma/models'], () =>
  run('npm run -s build:prisma', PRISMA_OFFLINE),
);
step('dist/.stamp', ['src', '.swcrc'], buildServer);
step('dist/public/.stamp', ['web', 'examples/decks', ...PORTABLE], () => run('npm run -s build:web'));
// Only a package needs declarations, and they take longer than all the rest.
if (process.argv.includes('--types')) {
  step('dist/.types-stamp', ['tsconfig.types.json'], () => run('npm run -s build:types'));
}
