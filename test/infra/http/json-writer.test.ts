import fc from 'fast-check';
import { z } from 'zod';
import { FIRST_SIZE } from '../../../src/infra/http/json-bytes.js';
import { jsonWriter } from '../../../src/infra/http/json-writer.js';

const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...'"\\\n\0\u2028/é🥷', '\ud800', '\udfff'), fc.string()),
});

const tree: z.ZodType = z.object({
  name: z.string(),
  get children() {
    return z.array(tree);
  },
});

const shapes = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('dot') }),
  z.object({ kind: z.literal('ring'), radius: z.number() }),
  z.object({ kind: z.enum(['square', 'cube']), side: z.int() }),
]);

describe('a writer that is made from a schema', () => {
  it('writes any text, number, flag and absence as JSON.stringify does', () => {
    const write = jsonWriter(
      z.object({
        text: z.string(),
        texts: z.array(z.string().nullable()).readonly(),
        number: z.number(),
        flags: z.array(z.array(z.boolean())),
        note: z.string().optional(),
      }),
    );
    const values = fc.record({
      text: anyText,
      texts: fc.array(fc.option(anyText)),
      number: fc.double({ noNaN: true, noDefaultInfinity: true }),
      flags: fc.array(fc.array(fc.boolean())),
      note: fc.option(anyText, { nil: undefined }),
    });

    fc.assert(
      fc.property(values, (value) => void expect(write(value)).toBe(JSON.stringify(value))),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each(['a', '"', 'é', '🥷'])(
    'loses nothing of a text of %s that ends near the end of its buffer',
    (letter) => {
      const schemas: z.ZodType[] = [z.string(), z.unknown()];
      const bytes = Buffer.byteLength(JSON.stringify(letter)) - 2;

      for (let spare = -12; spare <= 12; spare++) {
        const text = 'x'.repeat(16 + spare) + letter.repeat((FIRST_SIZE - 16) / bytes);
        for (const schema of schemas) {
          expect(jsonWriter(schema)(text)).toBe(JSON.stringify(text));
          expect(jsonWriter(z.array(schema))([text, 'é'])).toBe(JSON.stringify([text, 'é']));
        }
      }
    },
  );

  it('leaves nothing of a long text in the next one', () => {
    const write = jsonWriter(z.object({ hand: z.array(z.string()) }));
    const values = [{ hand: Array(50_000).fill('secret') }, { hand: [] }, { hand: ['a'] }];

    expect(values.map(write)).toEqual(values.map((value) => JSON.stringify(value)));
  });

  it.each<[string, z.ZodType, unknown]>([
    [
      'keys and words in other scripts',
      z.object({ 'имя🥷\x7f': z.literal('کارت') }),
      { 'имя🥷\x7f': 'کارت' },
    ],
    ['words that need escaping', z.array(z.enum(['plain', 'a "b"'])), ['a "b"', 'plain']],
    ['literals that are no texts', z.array(z.literal([1, true, null])), [1, true, null]],
    ['keys that look like code', z.object({ '\'"]+${x}\n': z.int() }), { '\'"]+${x}\n': 1 }],
    ['an object with no fields', z.object({}), {}],
    ['an absent first field', z.object({ a: z.int().optional(), b: z.int() }), { b: 2 }],
    ['an absent field with a default', z.object({ a: z.int(), b: z.int().default(1) }), { a: 2 }],
    ['fields that a loose object does not name', z.looseObject({ a: z.int() }), { a: 1, b: [2] }],
    ['records and plain unions', z.record(z.string(), z.union([z.int(), z.string()])), { a: 1, b: '1' }],
    ['a schema that holds itself', tree, { name: 'a', children: [{ name: 'b', children: [] }] }],
    [
      'each member of a union',
      z.array(shapes),
      [{ kind: 'ring', radius: 0.5 }, { kind: 'dot' }, { kind: 'cube', side: 2 }],
    ],
  ])('writes %s', (_what, schema, value) => {
    expect(jsonWriter(schema)(value)).toBe(JSON.stringify(value));
  });
});
