import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandSchema } from '../../../src/domain/match/commands.js';
import { gameKey, sealerOf } from '../../../src/domain/record/chain.js';
import { canonicalJson, portablePrimitives } from '../../../src/domain/record/index.js';
import { receiptMessage } from '../../../src/domain/record/receipt.js';
import { checkNameSchema } from '../../../src/domain/record/report.js';
import { streamWords } from '../../../src/domain/rules/chance.js';
import { shuffleDeck } from '../../../src/domain/rules/deal.js';
import { range } from '../../../src/domain/rules/lists.js';
import { DECK } from '../../../src/domain/rules/ninjan/cards.js';
import { ed25519Signer } from '../../../src/infra/platform/ed25519.js';
import { nodePrimitives } from '../../../src/infra/platform/node-primitives.js';
import { verdict } from '../../support/records.js';
import { ROOT } from '../../support/store.js';

const page = readFileSync(join(ROOT, 'docs/record.md'), 'utf8');
const [vectors, record, message] = Array.from(page.matchAll(/```json\n([^`]*)\n```/g), ([, text]) => text!);

describe('the specification', () => {
  it.each(Object.entries({ nodePrimitives, portablePrimitives }))(
    'has the vectors of %s',
    (_, primitives) => {
      const { seed, gameId, entropies, deal, event, ...expected } = JSON.parse(vectors!);
      const sealer = sealerOf(primitives, gameId, seed);
      const stream = (number) => sealer.chance(entropies, number);
      const key = gameKey(primitives.hmac(seed), gameId, entropies);

      expect({
        commitment: sealer.commitment,
        keyText: canonicalJson(['key', gameId, entropies]),
        key,
        stream3Words: range(10).map(streamWords(primitives.hmac(key).bytes, 3)),
        stream1Below5: stream(1).below(5).value,
        stream3Below2147483649: stream(3).below(2147483649).value,
        stream2ShuffleOf0To9: stream(2).shuffle(range(10)).items,
        ninjanTopSix: shuffleDeck(stream(0), DECK, null).items.slice(0, 6),
        arrangedTopSix: shuffleDeck(stream(0), DECK, deal).items.slice(0, 6),
        eventText: canonicalJson(event),
        eventHash: sealer.hash(gameId, event),
      }).toEqual(expected);
    },
  );

  it('shows a valid record, and how its receipt was signed', () => {
    const { receipt } = JSON.parse(record!);
    const [, secret] = /first test, `(\w+)`/.exec(page)!;

    expect(verdict(JSON.parse(record!))).toBe('valid');
    expect(receiptMessage(receipt)).toBe(message);
    expect(ed25519Signer(secret!).sign(message!)).toBe(receipt.signature);
  });

  it('has a row for every command and every check', () => {
    const commands = commandSchema.options.map(({ shape }) => shape.type.value);
    const rows = Array.from(page.matchAll(/^\| ([^|]*)/gm), ([, name]) => name).join();

    expect([...commands, ...checkNameSchema.options].filter((name) => !rows.includes(`\`${name}\``))).toEqual(
      [],
    );
  });
});
