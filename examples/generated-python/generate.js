// Has quicktype write the Python models of bot.py from the OpenAPI file.
//
//   node examples/generated-python/generate.js [FOLDER]    writes models.py there, or else beside this file
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputData, JSONSchemaInput, quicktype } from 'quicktype-core';

/** What the bot sends and gets. quicktype adds all that these refer to. */
const MODELS = [
  'CreatePlayer',
  'NewPlayer',
  'CreateGame',
  'TakeSeat',
  'GameView',
  'EventPage',
  'GameRecord',
  'AuditReport',
  'Problem',
];

const schema = readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8');
const input = new JSONSchemaInput(undefined);
await input.addSource({ schema, uris: MODELS.map((name) => `openapi.json#/components/schemas/${name}`) });
const inputData = new InputData();
inputData.addInput(input);

const { lines } = await quicktype({ inputData, lang: 'python' });
const folder = process.argv[2] ?? fileURLToPath(new URL('.', import.meta.url));
writeFileSync(join(folder, 'models.py'), lines.join('\n'));
