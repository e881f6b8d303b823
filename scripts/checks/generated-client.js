// Has two third parties' generators make clients from the OpenAPI file, and plays with what they wrote, unedited.
import { execFile, spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { generateApi } from 'swagger-typescript-api';
import { scratchFolder } from '../../bench/support/scratch.js';
import { startMakimono } from '../../bench/support/server.js';
import { packagePath } from '../../dist/infra/platform/package-root.js';
import { tryClient } from './client-trial.js';

const node = (args, cwd) => promisify(execFile)(process.execPath, args, { cwd });

async function typeScriptClient() {
  const folder = scratchFolder();
  const input = packagePath('openapi/openapi.json');
  await generateApi({ input, output: folder, fileName: 'api.ts', enumStyle: 'union', silent: true });
  // The generator turns the compiler off for its file. A copy that nothing imports shows that it need not.
  const source = readFileSync(join(folder, 'api.ts'), 'utf8');
  writeFileSync(join(folder, 'checked.ts'), source.replaceAll('@ts-nocheck', ''));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  copyFileSync(packagePath('test/package/consumers/generated.ts'), join(folder, 'play.ts'));
  const tsc = packagePath('node_modules/typescript/bin/tsc');
  await node([tsc, '--strict', '--skipLibCheck', '--module', 'nodenext', 'play.ts', 'checked.ts'], folder);
  return [process.execPath, join(folder, 'play.js')];
}

async function pythonClient() {
  // Debian's packages serve only Debian's own Python, which need not be the first on the PATH.
  const python = ['python3', '/usr/bin/python3'].find(
    (program) => spawnSync(program, ['-c', 'import dateutil']).status === 0,
  );
  if (!python)
    throw new Error('The generated Python models need python3 and python3-dateutil. Install them.');
  const folder = scratchFolder();
  await node([packagePath('examples/generated-python/generate.js'), folder]);
  copyFileSync(packagePath('examples/generated-python/bot.py'), join(folder, 'bot.py'));
  return [python, join(folder, 'bot.py')];
}

const [server, python, typeScript] = await Promise.all([startMakimono(), pythonClient(), typeScriptClient()]);
await Promise.all([
  tryClient('swagger-typescript-api', typeScript, server.url),
  tryClient('quicktype for Python', python, server.url),
]);
await server.stop();
