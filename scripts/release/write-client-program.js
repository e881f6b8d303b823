import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { startServer } from '../../bench/support/server.js';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const typeList = (name, items) =>
  `export type ${name} = [\n${items.map((item) => `  ${item},\n`).join('')}];\n`;

/** Keeps a program for the release's client, once the release has compiled and run it. */
export async function writeClientProgram(checkout, file) {
  const { components, paths } = JSON.parse(readFileSync(checkout.path('openapi/openapi.json'), 'utf8'));
  const schemas = Object.keys(components.schemas).map((name) => `Schemas['${name}']`);
  const operations = Object.values(paths)
    .flatMap(Object.values)
    .map(({ operationId }) => `Operation<'${operationId}'>`);
  const program = readFileSync(beside('client-program.ts'), 'utf8');
  writeFileSync(file, program + typeList('EverySchema', schemas) + typeList('EveryOperation', operations));

  const server = await startServer([checkout.cli], { PORT: '0', RATE_LIMITS: 'off' });
  execFileSync(process.execPath, [beside('run-client-program.js'), checkout.folder, file], {
    env: { MAKIMONO_URL: server.url },
    stdio: 'inherit',
  });
  await server.stop();
}
