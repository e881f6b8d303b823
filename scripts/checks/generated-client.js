// Has a third party's generator make a client from the OpenAPI file, compiles it strictly, and plays with it.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generateApi } from 'swagger-typescript-api';
import { scratchFolder } from '../../bench/support/scratch.js';
import { startMakimono } from '../../bench/support/server.js';
import { rulesets } from '../../dist/domain/offline/index.js';
import { packagePath } from '../../dist/infra/platform/package-root.js';

const folder = scratchFolder();
const input = packagePath('openapi/openapi.json');
await generateApi({ input, output: folder, fileName: 'api.ts', enumStyle: 'union', silent: true });

// The generator turns the compiler off for its file.
const api = join(folder, 'api.ts');
writeFileSync(api, readFileSync(api, 'utf8').replaceAll('@ts-nocheck', ''));
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
copyFileSync(packagePath('test/package/consumers/generated.ts'), join(folder, 'play.ts'));
const tsc = [packagePath('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'play.ts'];
execFileSync(process.execPath, tsc, { cwd: folder, stdio: 'inherit' });

const server = await startMakimono();
const { play } = await import(pathToFileURL(join(folder, 'play.js')));
for (const { id } of rulesets) console.log(await play(server.url, id));
await server.stop();
