import { readdirSync } from 'node:fs';
import { LANGUAGES } from '../../dist/domain/messages/languages.js';

const FOLDER = new URL('../../dist/domain/messages/catalogues/', import.meta.url);

/** A file such as `web-play` is a piece of the part `web`, which spreads it. */
export const PARTS = readdirSync(new URL('en', FOLDER))
  .map((file) => file.replace('.js', ''))
  .filter((part) => part !== 'index' && !part.includes('-'));

/** One part of the built catalogues, by language. */
export async function readPart(part) {
  const read = async (language) => [
    language,
    (await import(new URL(`${language}/${part}.js`, FOLDER)))[part],
  ];
  return Object.fromEntries(await Promise.all(LANGUAGES.map(read)));
}
