import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { verify } from '../../../src/domain/record/index.js';
import type { Json } from '../../support/api.js';
import { play, type Table } from '../../support/games.js';
import { scratchFolder } from '../../support/store.js';

/** Gives paths in a folder that goes when the file's tests have run. */
export function useScratch() {
  const folder = scratchFolder();
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name = '') => join(folder, name);
}

/** A backup's header and rows. */
function linesIn(file: string) {
  return String(gunzipSync(readFileSync(file)))
    .split('\n')
    .slice(0, -2);
}

/** The rows of a backup as objects, by table. */
export function tablesIn(file: string): Record<string, Json[]> {
  const [header, ...rest] = linesIn(file).map((line) => JSON.parse(line));
  const named = (columns: string[], row: string[]) =>
    Object.fromEntries(columns.map((name, i) => [name, row[i]]));
  return Object.fromEntries(
    header.tables.map(({ name, columns, rows }: Json) => [
      name,
      rest.splice(0, rows).map((row) => named(columns, row)),
    ]),
  );
}

/** Writes these lines as a backup whose checksum is right. */
export function writeBackup(file: string, lines: string[]) {
  const text = `${lines.join('\n')}\n`;
  const sha256 = createHash('sha256').update(text).digest('hex');
  writeFileSync(file, gzipSync(`${text}${JSON.stringify({ sha256 })}\n`));
  return file;
}

export async function finishAndVerify(table: Table) {
  expect((await play(table)).status).toBe('finished');
  const { text } = await table.players[0]!.get(`/v1/games/${table.id}/record`);
  expect(verify(text)).toMatchObject({ valid: true });
}
