import { say, type Text } from '../../../../messages/message.js';
import type { Condition, Conditional, Filter, Per, Test } from '../vocabulary.js';

const OF_FIRST_LANGUAGE = [
  'your-secrets',
  'your-treasures',
  'your-permanents',
  'your-hand',
  'opponents-secrets',
];

function partsOf(per: Per): { whose: Text; what: string } {
  const [whose = '', what] = per.split('-');
  const isOwned = what !== undefined && ['your', 'their', 'opponents'].includes(whose);
  return { whose: isOwned ? say('count.whose', { whose }) : '', what: isOwned ? what : whose };
}

const tagged = (words: Text, tag?: string | null): Text =>
  tag ? say('filter.tag', { cards: words, tag }) : words;

/** Such as "each of your secrets". */
export function eachOf(per: Per, tag?: string | null): Text {
  const isFirst = OF_FIRST_LANGUAGE.includes(per);
  return tagged(
    isFirst ? say('ability.each', { per: per.replace(/^your-/, '') }) : say('count.each', partsOf(per)),
    tag,
  );
}

const numberOf = (per: Per, tag?: string): Text => tagged(say('count.number', partsOf(per)), tag);

/** The cards, with all that they must be. */
export function filtered(cards: Text, filter: Filter | null): Text {
  const { atMost, atLeast, parity, rank, tag, has, only, named } = filter ?? {};
  let words = cards;
  const isExact = atLeast !== undefined && atLeast === atMost;
  if (isExact) words = say('filter.exactly', { cards: words, points: atLeast });
  else if (atLeast !== undefined) words = say('filter.atLeast', { cards: words, points: atLeast });
  if (atMost !== undefined && !isExact) words = say('step.atMost', { cards: words, points: atMost });
  if (parity !== undefined) words = say('filter.parity', { cards: words, isOdd: parity === 'odd' });
  if (rank !== undefined) words = say('filter.rank', { cards: words, rank });
  if (has !== undefined) words = say('filter.has', { cards: words, has: has.replace('-', '') });
  if (only !== undefined) words = say('filter.only', { cards: words, isHighest: only === 'highest' });
  return tagged(named ? say('filter.named', { cards: words }) : words, tag);
}

function testText({ count, tag, atLeast, atMost, above, below, it }: Test): Text[] {
  const clauses: Text[] = it ? [say('condition.it', { card: filtered(say('condition.aCard'), it) })] : [];
  if (count === undefined) return clauses;
  const number = numberOf(count, tag);
  if (atLeast !== undefined) clauses.push(say('condition.bound', { number, isLeast: true, bound: atLeast }));
  if (atMost !== undefined) clauses.push(say('condition.bound', { number, isLeast: false, bound: atMost }));
  if (above) clauses.push(say('condition.compared', { number, isAbove: true, other: numberOf(above) }));
  if (below) clauses.push(say('condition.compared', { number, isAbove: false, other: numberOf(below) }));
  return clauses;
}

export function clausesOf(condition: Condition): Text[] {
  return typeof condition === 'string'
    ? [say('condition.word', { word: condition.replace('-', '') })]
    : testText(condition);
}

/** The sentences, behind their `if` and `unless`. */
export function conditioned(text: Text, conditional: Conditional | null): Text {
  const { if: holds, unless } = conditional ?? {};
  const inner = unless === undefined ? text : say('condition.unless', { clauses: clausesOf(unless), text });
  return holds === undefined ? inner : say('condition.if', { clauses: clausesOf(holds), text: inner });
}
