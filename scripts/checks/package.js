// Installs the package in an empty folder, as a stranger would, and uses it there. It comes from
// `npm pack`'s tarball or, with --git, from this checkout's last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { scratchFolder } from '../../bench/support/scratch.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const folder = scratchFolder();

// Nothing that leads back to the checkout, or to the developer's own database, is handed on.
const LEADS_BACK =
  /^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD|DATA|HOST$|MAKIMONO_|SIGN|PUBLIC_URL)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEADS_BACK.test(name)));
env.SCARF_ANALYTICS = 'false';
env.PATH = env.PATH.split(delimiter)
  .filter((path) => !path.includes('node_modules/.bin'))
  .join(delimiter);

function run(program, args, options = {}) {
  console.log(`$ ${program} ${args.join(' ')}`);
  const stdio = ['ignore', 'pipe', 'inherit'];
  return execFileSync(program, args, {
    cwd: folder,
    env,
    stdio,
    encoding: 'utf8',
    timeout: 900_000,
    ...options,
  });
}

const makimono = (...args) => run('npx', ['--no', '--', 'makimono', ...args]);

function source() {
  if (process.argv.includes('--git')) return `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`;
  const destination = scratchFolder();
  run('npm', ['pack', '--loglevel=error', '--pack-destination', destination], { cwd: ROOT });
  return join(destination, `makimono-${version}.tgz`);
}

/** In a process group of its own, so that a signal reaches the server behind npx. */
async function serve() {
  const options = { cwd: folder, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] };
  const child = spawn('npx', ['--no', 'makimono'], options);
  const stop = () => process.kill(-child.pid, 'SIGTERM');
  const closed = once(child, 'close').then(() => process.off('exit', stop));
  process.prependListener('exit', stop);
  for await (const line of createInterface(child.stdout)) {
    const url = /listening on (\S+)/.exec(line)?.[1];
    if (url) return { url, stop: () => (child.stdout.resume(), stop(), closed) };
  }
  throw new Error('npx makimono did not start.');
}

async function get(url, mediaType) {
  const response = await fetch(url, { headers: { accept: mediaType } });
  assert.equal(response.status, 200, String(url));
  assert.match(response.headers.get('content-type'), new RegExp(mediaType), String(url));
  return response.text();
}

writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
writeFileSync(join(folder, '.env'), 'PORT=0\nLOG_LEVEL=warn\nRATE_LIMITS=off\n');
run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source()]);
assert.equal(makimono('--version').trim(), version);

const server = await serve();
const [, script] = /<script[^>]* src="([^"]+)"/.exec(await get(`${server.url}/`, 'text/html'));
await get(new URL(script, server.url), 'javascript');
await get(`${server.url}/docs`, 'text/html');
await get(`${server.url}/docs/swagger-ui-bundle.js`, 'javascript');
await get(`${server.url}/openapi.json`, 'json');
await get(`${server.url}/asyncapi.json`, 'json');

const bot = ['node_modules/makimono/examples/bot.js', 'ninjan'];
const [, id] = /games\/(\S+)/.exec(run('node', bot, { env: { ...env, MAKIMONO_URL: server.url } }));
writeFileSync(join(folder, 'record.json'), await get(`${server.url}/v1/games/${id}/record`, 'json'));
console.log(makimono('verify', 'record.json'));
makimono('backup', 'backup.jsonl.gz');
await server.stop();

copyFileSync(join(ROOT, 'test/package/consumers/exports.ts'), join(folder, 'exports.ts'));
const strictly = ['--strict', '--module', 'nodenext', '--target', 'es2023'];
run('node', [join(ROOT, 'node_modules/typescript/bin/tsc'), ...strictly, 'exports.ts'], { stdio: 'inherit' });
run('node', ['exports.js'], { stdio: 'inherit' });
console.log('The installed package serves, plays, verifies, backs up and compiles.');
