// Fails on a key that is missing, unused or given twice, and on parameters or plural forms that differ between languages.
import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGE_FACTS } from '../../dist/domain/messages/languages.js';
import { PARTS, readPart } from './catalogues.js';
import { catalogueFaults, unusedKeys } from './faults.js';

const source = ['src', 'web/src']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter(
    (file) => /\.tsx?$/.test(file) && !/messages.(catalogues|parameters)|generated|client.schema/.test(file),
  )
  .map((file) => readFileSync(file, 'utf8'))
  .join();
const parts = await Promise.all(PARTS.map(readPart));
const keys = parts.flatMap(({ en }) => Object.keys(en));
const faults = [
  ...parts.flatMap((catalogues) => catalogueFaults(catalogues, LANGUAGE_FACTS)),
  ...keys.filter((key, index) => keys.indexOf(key) < index).map((key) => `${key}: is in two parts`),
  ...unusedKeys(keys, source),
];
console.log(faults.join('\n') || `${keys.length} messages agree in every language.`);
process.exitCode = faults.length > 0 ? 1 : 0;
