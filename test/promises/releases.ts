import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/store.js';

export const FOLDER = join(ROOT, 'test/fixtures/releases');

/** The versions that have left something behind to be held to. */
export const RELEASES = readdirSync(FOLDER).filter((name) => /^[\d.]+$/.test(name));

/** The name of a release's second set of fixtures, which goes wherever a release's name does. */
export const extended = (release: string) => `${release}-extended`;

export const releaseFile = (release: string, name: string) => join(FOLDER, release, name);
export const releaseJson = (release: string, name: string) =>
  JSON.parse(readFileSync(releaseFile(release, name), 'utf8'));

/** A saved answer, with the links to its pictures as they are on another server. */
export const asServedBy = (url: string, answer: unknown) =>
  JSON.parse(JSON.stringify(answer).replaceAll(/(?<="image":")http:\/\/127\.0\.0\.1:\d+/g, url));
