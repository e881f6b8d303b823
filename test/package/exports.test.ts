import { execFileSync } from 'node:child_process';
import { ROOT } from '../support/store.js';

const LIST_IMPORTS = `
  import { writeSync } from 'node:fs';
  export async function resolve(specifier, context, next) {
    const found = await next(specifier, context);
    writeSync(1, found.url + '\\n');
    return found;
  }`;

/** The libraries and Node modules that importing this loads. */
function librariesBehind(specifier: string) {
  const hook = JSON.stringify(`data:text/javascript,${encodeURIComponent(LIST_IMPORTS)}`);
  const script = `(await import('node:module')).register(${hook}); await import('${specifier}');`;
  const urls = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT });
  const names = String(urls).matchAll(/^(node:.+)|.*node_modules\/((?:@[^/]+\/)?[^/]+)/gm);
  return [...new Set([...names].map(([, builtIn, library]) => builtIn ?? library))].sort();
}

const ICU = [
  '@formatjs/fast-memoize',
  '@formatjs/icu-messageformat-parser',
  '@formatjs/icu-skeleton-parser',
  'intl-messageformat',
];

it.each([
  ['makimono/client', ['eventsource-parser', 'openapi-fetch']],
  [
    'makimono/rules',
    [...ICU, '@noble/curves', '@noble/hashes', 'fastest-levenshtein', 'papaparse', 'yaml', 'zod'],
  ],
  ['makimono/record', [...ICU, '@noble/curves', '@noble/hashes', 'zod']],
])('%s loads no NestJS, no database and nothing of Node’s', (specifier, libraries) => {
  expect(librariesBehind(specifier)).toEqual(libraries.toSorted());
});
