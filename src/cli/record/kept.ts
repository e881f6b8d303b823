import { existsSync } from 'node:fs';
import type { Evidence } from '../../domain/record/evidence.js';
import { Unreadable } from '../../domain/record/plain-errors.js';
import { readHex, readKeys, readReceipt } from '../../domain/record/read.js';
import { documentsOf, whyUnreadable } from './files.js';

export interface KeptOptions {
  readonly receipt?: readonly string[];
  readonly key?: readonly string[];
  readonly commitment?: string;
  readonly entropy?: string;
}

async function fromFile<Value>(file: string, reader: (text: string) => Value[]): Promise<Value[]> {
  const values: Value[] = [];
  for await (const text of documentsOf(file)) values.push(...reader(text));
  return values;
}

async function readAll<Value>(
  flag: string,
  givens: readonly string[],
  reader: (given: string) => Value[] | Promise<Value[]>,
): Promise<Value[]> {
  const values: Value[][] = [];
  for (const given of givens) {
    try {
      values.push(await reader(given));
    } catch (error) {
      throw new Unreadable(`${flag} ${given}: ${whyUnreadable(error)}`);
    }
  }
  return values.flat();
}

/** What the options say that the player kept. Throws `Unreadable`. */
export async function evidenceOf({ receipt = [], key = [], ...options }: KeptOptions): Promise<Evidence> {
  const commitments = options.commitment === undefined ? [] : [options.commitment];
  return {
    receipts: await readAll('--receipt', receipt, (file) => fromFile(file, (text) => [readReceipt(text)])),
    keys: await readAll('--key', key, (given) =>
      existsSync(given) ? fromFile(given, readKeys) : given.split(',').map(readHex),
    ),
    commitment: (await readAll('--commitment', commitments, (given) => [readHex(given)]))[0],
    entropy: options.entropy,
  };
}
