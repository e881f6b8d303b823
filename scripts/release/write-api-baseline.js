// Keeps this version's OpenAPI file, without its prose, as what no later one may narrow.
import { readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../dist/infra/platform/package-root.js';
import { releaseFile } from './folder.js';

const isProse = (key, value) => ['description', 'summary'].includes(key) && typeof value === 'string';
const text = readFileSync(packagePath('openapi/openapi.json'), 'utf8');
const { paths, webhooks, components } = JSON.parse(text, (key, value) =>
  isProse(key, value) ? undefined : value,
);

/** One entry to a line, so that the file can be searched. */
const entries = (record = {}) =>
  `{\n${Object.entries(record)
    .map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`)
    .join(',\n')}\n}`;

writeFileSync(
  releaseFile('openapi.json'),
  `{"paths": ${entries(paths)},\n"webhooks": ${entries(webhooks)},\n"components": {"schemas": ${entries(components.schemas)}}}\n`,
);
