import { gzipSync } from 'node:zlib';
import { documentsIn } from '../../../src/domain/record/documents.js';
import { MAX_RECORD_EVENTS } from '../../../src/domain/record/format.js';
import { MAX_RECORD_BYTES, replay, Unreadable, verify } from '../../../src/domain/record/index.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import { nodePrimitives } from '../../../src/infra/platform/node-primitives.js';
import { fixture, judge, resealed } from '../../support/records.js';

const record = fixture('ninjitsu-own-deck');
const compact = JSON.stringify(record);
const windows = `\uFEFF${JSON.stringify(record, null, 4).replaceAll('\n', '\r\n')}\r\n`;
const withFields = (fields) => JSON.stringify({ ...record, ...fields });
const reversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const escaped = (text) =>
  text.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function documents(bytes: Buffer, size: number) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const found = [];
  for await (const text of documentsIn(chunks())) found.push(JSON.parse(text));
  return found;
}

describe('a record verifies', () => {
  it.each([
    ['indented with tabs', Buffer.from(JSON.stringify(record, null, '\t'))],
    ['with its keys reordered', Buffer.from(JSON.stringify(record, reversed))],
    ['with CRLF and a BOM', Buffer.from(windows)],
    ['in UTF-16, as PowerShell saves it', Buffer.from(windows, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(windows, 'utf16le').swap16()],
    ['in UTF-16 without a BOM', Buffer.from(compact, 'utf16le')],
    ['in ASCII with escapes', Buffer.from(escaped(compact).replaceAll('/', '\\/'))],
    ['with its integers written as 1.0', Buffer.from(compact.replace(/":(\d+)([,}])/g, '":$1.0$2'))],
    ['with a note added', Buffer.from(withFields({ note: 'a "}" \\' }))],
  ])('%s', async (_, bytes) => {
    expect(verify(bytes, {}, nodePrimitives)).toEqual({ ...judge(record), valid: true });
    expect(await documents(bytes, 999)).toMatchObject([record]);
  });

  it('with other names, or none', () => {
    expect(judge({ ...record, players: undefined }).valid).toBe(true);
    expect(replay(withFields({ players: [] })).seats[0]!.name).toMatch(/^Player \w{4}$/);
  });
});

it('finds each document in files that were joined, however the bytes arrive', async () => {
  const values = [{ a: '}\\"李', b: [{}] }, { a: '\\' }, {}];
  const text = values.map((value) => `\uFEFF${JSON.stringify(value, null, 1)}\r\n`).join('');

  for (const size of [1, 2, 3, 1000]) {
    expect(await documents(Buffer.from(text), size)).toEqual(values);
    expect(await documents(Buffer.from(text, 'utf16le'), size)).toEqual(values);
  }
});

describe('the cause is named for', () => {
  const ofLaterRules = () => {
    const later = fixture('ninjan');
    later.events[0].data.rulesVersion = later.events[0].cause.command.terms.rulesVersion = 99;
    return JSON.stringify(resealed(later));
  };

  it.each([
    ['an empty file', () => '\n', 'empty'],
    ['a truncated file', () => compact.slice(0, 5000), 'cut off'],
    [
      'one that stops inside a character',
      () => Buffer.from(compact.split('雷')[0]!).subarray(0, -1),
      'cut off',
    ],
    ['a web page', () => '<!doctype html><p>Sign in', 'web page'],
    ['an answer saved with its headers', () => `HTTP/1.1 200 OK\r\n\r\n${compact}`, '"HTTP/1.1 200 OK"'],
    ['a picture', () => Buffer.from('89504e470d0a1a0a', 'hex'), 'not text'],
    ['a gzip file', () => gzipSync(compact), 'gzip'],
    ['a server’s refusal', () => '{"status":403,"detail":"The game has not ended."}', 'has not ended'],
    ['a receipt', () => JSON.stringify(record.receipt), 'It is a receipt'],
    ['a replay', () => '{"frames":[]}', 'a view or a replay'],
    ['another program’s JSON', () => '{"name":"x"}', 'no Makimono record'],
    ['two records', () => `${compact}\n${compact}`, 'several'],
    ['a later format', () => withFields({ format: 'makimono-record/2' }), 'Upgrade'],
    ['later rules', ofLaterRules, 'version 99 of "ninjan"'],
    ['a short seed', () => withFields({ seed: 'abc' }), '/seed'],
    ['events that are no list', () => withFields({ events: {} }), 'not a list'],
    ['too many events', () => withFields({ events: Array(MAX_RECORD_EVENTS + 1).fill(0) }), '100000 events'],
    ['an oversized file', () => new Uint8Array(MAX_RECORD_BYTES + 1), 'larger than 96 MiB'],
    ['a bomb of brackets', () => '['.repeat(2 ** 21), 'nested'],
    ['a bomb of fields', () => `{${'"a":0,'.repeat(2 ** 20)}"a":0}`, 'more values'],
    ['a bomb of values', () => `[${'{},'.repeat(2 ** 20)}0]`, 'more values'],
  ])('%s', (_, file, cause) => {
    expect(() => verify(file())).toThrow(Unreadable);
    expect(() => verify(file())).toThrow(cause);
  });

  it.each([
    ['times', compact.replace(/\.\d{3}Z/g, 'Z'), 'Its time'],
    ['accents', compact.normalize('NFD'), 'Its accents'],
    ['numbers', compact.replace(/":(\d+)([,}])/g, '":"$1"$2'), 'Its seq'],
  ])('%s that a tool has rewritten', (_, file, cause) => {
    expect(verify(file).failure?.reason).toMatch(new RegExp(`^${cause}.*Has a tool rewritten it`));
  });
});

describe.each(['ninjan-by-post', 'ninjitsu-own-deck', 'ninjitsu-on-the-clock'])('mutations of %s', (name) => {
  const ROUNDS = Number(process.env.MUTATIONS ?? 30);
  const DEEP = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  const ODD = [null, true, -1, 0, 1, 7, 0.5, 2 ** 53, '', 'all', '__proto__', 'constructor', [], [[]], {}];
  const original = fixture(name);

  /** The report, or undefined for a file that is unreadable. Anything else that is thrown fails the test. */
  function attempt(file) {
    try {
      return verify(file, {}, nodePrimitives);
    } catch (error) {
      if (error instanceof Unreadable) return undefined;
      throw error;
    }
  }

  /** Replaces one value, at any depth, of one event. */
  function mutate(rng: Rng, values: unknown[]) {
    const mutant = fixture(name);
    const event = rng.below(4) === 0 ? mutant.events[0] : rng.pick(mutant.events);
    const places = (holder) =>
      Object.entries(holder).flatMap(([key, value]) => [
        [holder, key],
        ...(typeof value === 'object' && value ? places(value) : []),
      ]);
    const [holder, key] = rng.pick(places(event));
    const others = values.filter((value) => JSON.stringify(value) !== JSON.stringify(holder[key]));
    holder[key] = others[rng.below(others.length)];
    return { mutant, seq: mutant.events.indexOf(event) + 1 };
  }

  it('in one value are found at their event', () => {
    const rng = new Rng(name);
    for (let round = 0; round < ROUNDS; round++) {
      const { mutant, seq } = mutate(rng, [...ODD, undefined, '\ud800', 'DEEP', 'HUGE']);
      const text = JSON.stringify(mutant).replace('"DEEP"', DEEP).replace('"HUGE"', '1e999');

      expect(attempt(text)?.failure?.seq).toBe(seq);
    }
  });

  it('that are hashed again never fail before their event', () => {
    const rng = new Rng(name);
    for (let round = 0; round < ROUNDS; round++) {
      const { mutant, seq } = mutate(rng, ODD);
      if (typeof mutant.events[0].data?.commitment !== 'string') continue;

      expect(attempt(JSON.stringify(resealed(mutant)))?.failure?.seq ?? Infinity).toBeGreaterThanOrEqual(seq);
    }
  });

  it('in the bytes are valid only if all that is signed is intact', () => {
    const rng = new Rng(name);
    for (let round = 0; round < ROUNDS; round++) {
      const bytes = Buffer.from(JSON.stringify(original));
      const at = rng.below(bytes.length);
      if (round % 2) bytes[at] = rng.below(256);
      else bytes.copyWithin(at, rng.below(bytes.length), at + rng.below(200));
      const valid = attempt(bytes)?.valid;

      expect(valid ? JSON.parse(bytes.toString()).events : original.events).toEqual(original.events);
    }
  });
});

describe('lines of NDJSON', () => {
  it.each([1, 2, 5, 17, 4096])(
    'are told apart among other documents, in chunks of %i bytes',
    async (size) => {
      const text = '{"a":"李雷 😀\uFEFF"}\n{"b":"}{"}\n{"c":1}{"d":2}\n{"e":\n{"f":{}}\n}\n{"g":3}\n';

      expect(await documents(Buffer.from(text), size)).toEqual([
        { a: '李雷 😀\uFEFF' },
        { b: '}{' },
        { c: 1 },
        { d: 2 },
        { e: { f: {} } },
        { g: 3 },
      ]);
    },
  );
});
