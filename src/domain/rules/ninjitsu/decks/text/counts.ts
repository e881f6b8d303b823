import { joined, say, type Text } from '../../../../messages/message.js';
import type { Condition, Conditional, Counting, Filter, Per, Test } from '../vocabulary.js';

const OF_FIRST_LANGUAGE = [
  'your-secrets',
  'your-treasures',
  'your-permanents',
  'your-hand',
  'opponents-secrets',
];

const OWNERS = ['your', 'their', 'opponents', 'all'];

function partsOf(per: Per): { whose: Text; what: string } {
  const [whose = '', what] = per.split('-');
  if (what !== undefined && OWNERS.includes(whose)) return { whose: say('count.whose', { whose }), what };
  return {
    whose: '',
    what: what === 'score' || whose === 'most' || whose === 'fewest' ? `${whose}${what ?? ''}` : whose,
  };
}

const tagged = (words: Text, tag?: string): Text => (tag ? say('filter.tag', { cards: words, tag }) : words);

function narrowed(words: Text, tag?: string, matching?: Filter): Text {
  const text = tagged(words, tag);
  return matching ? say('count.matching', { text, cards: filtered(say('count.cards'), matching) }) : text;
}

export const numberOf = (per: Per, tag?: string, matching?: Filter): Text =>
  narrowed(say('count.number', partsOf(per)), tag, matching);

/** Such as "each of your secrets". */
export function eachOf({ per = 'once', perTag, perMatching, perEvery, perLimit }: Counting): Text {
  const one = OF_FIRST_LANGUAGE.includes(per)
    ? say('ability.each', { per: per.replace(/^your-/, '') })
    : say('count.each', partsOf(per));
  const each =
    perEvery === undefined
      ? narrowed(one, perTag, perMatching)
      : say('count.every', { every: perEvery, number: numberOf(per, perTag, perMatching) });
  return perLimit === undefined ? each : say('count.limit', { each, limit: perLimit });
}

const comparisonsIn = (fields: Pick<Test, 'above' | 'below' | 'equalTo'>): { how: string; other: Text }[] =>
  (['above', 'below', 'equalTo'] as const).flatMap((how) => {
    const per = fields[how];
    return per ? [{ how, other: numberOf(per) }] : [];
  });

/** The cards, with all that they must be. */
export function filtered(cards: Text, filter: Filter | null): Text {
  const { atMost, atLeast, parity, rank, tag, has, lacks, only, named } = filter ?? {};
  let words = cards;
  const isExact = atLeast !== undefined && atLeast === atMost;
  if (isExact) words = say('filter.exactly', { cards: words, points: atLeast });
  else if (atLeast !== undefined) words = say('filter.atLeast', { cards: words, points: atLeast });
  if (atMost !== undefined && !isExact) words = say('step.atMost', { cards: words, points: atMost });
  if (parity !== undefined) words = say('filter.parity', { cards: words, isOdd: parity === 'odd' });
  if (rank !== undefined) words = say('filter.rank', { cards: words, rank });
  if (has !== undefined) words = say('filter.has', { cards: words, has: has.replace('-', '') });
  if (lacks !== undefined) words = say('filter.lacks', { cards: words, has: lacks.replace('-', '') });
  for (const comparison of comparisonsIn(filter ?? {}))
    words = say('filter.compared', { cards: words, ...comparison });
  if (only !== undefined) words = say('filter.only', { cards: words, isHighest: only === 'highest' });
  return tagged(named ? say('filter.named', { cards: words }) : words, tag);
}

function countText(test: Test, count: Per): Text[] {
  const { tag, matching, atLeast, atMost, parity, margin = 1 } = test;
  const number = numberOf(count, tag, matching);
  return [
    atLeast !== undefined && say('condition.bound', { number, isLeast: true, bound: atLeast }),
    atMost === 0 && say('condition.none', { number }),
    atMost !== undefined && atMost !== 0 && say('condition.bound', { number, isLeast: false, bound: atMost }),
    parity !== undefined && say('condition.parity', { number, isOdd: parity === 'odd' }),
    ...comparisonsIn(test).map((comparison) =>
      say('condition.compared', {
        number,
        ...comparison,
        margin,
        hasMargin: margin > 1 && comparison.how !== 'equalTo',
      }),
    ),
  ].filter((clause) => clause !== false);
}

function testText(test: Test): Text[] {
  const { count, it, happened, for: whom = 'you', during = 'this-turn', allOf = [], anyOf, noneOf } = test;
  const grouped = (members: readonly Condition[], isAny: boolean): Text =>
    say('condition.group', {
      isAny,
      members: joined(
        'text.clauses',
        members.map((member) => say('condition.member', { clauses: clausesOf(member) })),
      ),
    });
  return [
    it && say('condition.it', { card: filtered(say('condition.aCard'), it) }),
    happened &&
      say('condition.happened', {
        who: say('condition.who', { whom }),
        doing: happened.replace('-', ''),
        during: during.replace(/-.*/, ''),
      }),
    ...(count ? countText(test, count) : []),
    ...allOf.flatMap(clausesOf),
    anyOf && grouped(anyOf, true),
    noneOf && grouped(noneOf, false),
  ].filter((clause) => clause !== undefined);
}

export function clausesOf(condition: Condition): Text[] {
  return typeof condition === 'string'
    ? [say('condition.word', { word: condition.replaceAll('-', '') })]
    : testText(condition);
}

/** The sentences, behind their `if` and `unless`. */
export function conditioned(text: Text, conditional: Conditional | null): Text {
  const { if: holds, unless } = conditional ?? {};
  const inner = unless === undefined ? text : say('condition.unless', { clauses: clausesOf(unless), text });
  return holds === undefined ? inner : say('condition.if', { clauses: clausesOf(holds), text: inner });
}
