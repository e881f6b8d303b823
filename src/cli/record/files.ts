import { createReadStream } from 'node:fs';
import { documentsIn } from '../../domain/record/documents.js';
import type { UncheckedRecord } from '../../domain/record/format.js';
import { Unreadable } from '../../domain/record/plain-errors.js';
import { readRecord } from '../../domain/record/read.js';

export const [VALID, INVALID, UNREADABLE] = [0, 1, 2];

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder. Name the files in it.',
  EACCES: 'You may not read it.',
};

/** The JSON documents in a file, or for `-` in standard input. Throws `Unreadable`. */
export async function* documentsOf(file: string): AsyncGenerator<string> {
  try {
    yield* documentsIn(file === '-' ? process.stdin : createReadStream(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === undefined ? error : new Unreadable(CAUSES[code] ?? message);
  }
}

/** A record or the reason why there is none. `index` counts those in its file, from 1. */
export type Found = { readonly file: string; readonly index: number } & (
  { readonly record: UncheckedRecord } | { readonly error: string }
);

export function whyUnreadable(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  throw error;
}

function read(file: string, index: number, text: string): Found {
  try {
    return { file, index, record: readRecord(text) };
  } catch (error) {
    return { file, index, error: whyUnreadable(error) };
  }
}

export async function* recordsIn(files: readonly string[]): AsyncGenerator<Found> {
  for (const file of files) {
    let index = 0;
    try {
      for await (const text of documentsOf(file)) {
        const found = read(file, ++index, text);
        yield found;
        // A file that does not begin with a record is something else, and worth one message.
        if (index === 1 && 'error' in found) break;
      }
    } catch (error) {
      yield { file, index: index + 1, error: whyUnreadable(error) };
    }
  }
}

export function placeOf({ file, index }: Pick<Found, 'file' | 'index'>): string {
  return (file === '-' ? 'standard input' : file) + (index > 1 ? `, record ${index}` : '');
}
