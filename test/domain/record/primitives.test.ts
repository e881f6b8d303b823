import { createHash, createHmac } from 'node:crypto';
import { ed25519, ED25519_TORSION_SUBGROUP } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { canonicalJson, portablePrimitives } from '../../../src/domain/record/index.js';
import { nodePrimitives } from '../../../src/infra/platform/node-primitives.js';
import { SIGNER } from '../../support/records.js';

const RUNS = { seed: 1, numRuns: 300 };

const { Point } = ed25519;
const ORDER = Point.Fn.ORDER;
const SECRET = 123_456_789n;
const NEUTRAL = Point.ZERO.toHex();
const SMALL_PARTS = ED25519_TORSION_SUBGROUP.filter((hex) => hex !== NEUTRAL);

/** Signs as RFC 8032 does, but can add a point to the key or to R, spell R otherwise, or add to S. */
function crafted(
  message: string,
  { inKey = NEUTRAL, inR = NEUTRAL, nonce = 987n, speltR = '', inS = 0n } = {},
) {
  const key = Point.BASE.multiply(SECRET).add(Point.fromHex(inKey)).toHex();
  const r = speltR || Point.BASE.multiplyUnsafe(nonce).add(Point.fromHex(inR)).toHex();
  const digest = createHash('sha512')
    .update(Buffer.from(r + key, 'hex'))
    .update(message)
    .digest();
  const s = ((nonce + bytesToNumberLE(Uint8Array.from(digest)) * SECRET) % ORDER) + inS;
  return [key, message, r + Buffer.from(numberToBytesLE(s, 32)).toString('hex')] as const;
}

describe('canonical JSON', () => {
  it('is what the package that RFC 8785 names gives', () => {
    const values = fc.oneof(
      fc.jsonValue({ stringUnit: 'binary' }),
      fc.jsonValue({ stringUnit: 'binary-ascii' }),
    );
    const objects = fc.dictionary(fc.string({ unit: 'binary', maxLength: 2 }), values, {
      maxKeys: 20,
      size: 'max',
    });

    fc.assert(
      fc.property(objects, (value) => canonicalJson(value) === canonicalize(value)),
      { ...RUNS, numRuns: 100 },
    );
  });

  it('sorts by UTF-16 code units, numbers among the keys too, and leaves out what is undefined', () => {
    const value = { '\ufb33': 1, '😀': 2, 10: 3, 9: -0, gone: undefined, a: ['\n\u001f"\\/\u007f\u2028'] };

    expect(canonicalJson(value)).toBe(
      '{"10":3,"9":0,"a":["\\n\\u001f\\"\\\\/\u007f\u2028"],"😀":2,"\ufb33":1}',
    );
  });

  it.each([['\ud83d'], [{ '\ude00a': 1 }], [NaN], [Infinity], [undefined]])('has no form for %p', (value) => {
    expect(() => canonicalJson([value])).toThrow('no canonical form');
  });
});

describe.each(Object.entries({ nodePrimitives, portablePrimitives }))('%s', (_, primitives) => {
  const expected = (key, text) => createHmac('sha256', key).update(text).digest('hex');

  it('give the HMAC that OpenSSL gives', () => {
    const keys = fc.uint8Array({ maxLength: 100, size: 'max' });
    fc.assert(
      fc.property(keys, fc.string({ unit: 'binary', size: 'medium' }), (key, text) => {
        const hmac = primitives.hmac(Buffer.from(key).toString('hex'));

        expect(hmac.hex(text)).toBe(expected(key, text));
        expect(Buffer.from(hmac.bytes(text)).toString('hex')).toBe(expected(key, text));
      }),
      RUNS,
    );
  });

  it('do so for long texts, and for two keys in turn', () => {
    const keys = ['01', '02'].map((byte) => byte.repeat(32));
    const hmacs = keys.map((key) => primitives.hmac(key));

    for (const [turn, length] of [5439, 5440, 5441, 100_000, 1].entries()) {
      const text = '語'.repeat(length);
      expect(hmacs[turn % 2]!.hex(text)).toBe(expected(Buffer.from(keys[turn % 2]!, 'hex'), text));
    }
  });

  it('accept a signature for its own message alone', () => {
    const signature = SIGNER.sign('zoë');

    expect(primitives.verify(SIGNER.publicKey, 'zoë', signature)).toBe(true);
    expect(primitives.verify(SIGNER.publicKey, 'zoe', signature)).toBe(false);
    expect(primitives.verify('f'.repeat(64), 'zoë', signature)).toBe(false);
  });

  it('accept a signature whose points are multiples of the base point', () => {
    expect([{}, { nonce: 0n }].map((how) => primitives.verify(...crafted('zoë', how)))).toEqual([true, true]);
  });

  it.each(['inR', 'inKey'])('refuse any part of small order %s, whatever the message', (where) => {
    const messages = [...Array(16).keys()].map(String);
    const passes = (part) => messages.some((text) => primitives.verify(...crafted(text, { [where]: part })));

    expect(SMALL_PARTS.filter(passes)).toEqual([]);
  });

  it.each([
    ['an S that is too large', { inS: ORDER }],
    ['an R whose y is too large', { nonce: 0n, speltR: `ee${'ff'.repeat(30)}7f` }],
    ['an R whose x is minus zero', { nonce: 0n, speltR: `01${'00'.repeat(30)}80` }],
  ])('refuse %s', (_, how) => {
    expect(primitives.verify(...crafted('zoë', how))).toBe(false);
  });

  it('refuse the keys of small order, for which a blank signature fits many messages', () => {
    const blank = '01'.padEnd(128, '0');
    const fitsSome = (key) => [...Array(40).keys()].some((n) => primitives.verify(key, `${n}`, blank));

    expect([...ED25519_TORSION_SUBGROUP, `ee${'ff'.repeat(30)}7f`].filter(fitsSome)).toEqual([]);
  });
});
