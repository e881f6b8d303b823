import type { Deck, DeckCard } from './schema.js';

// Deck language 1, as it was released. A deck that says anything else needs version 2 of the rules.

/** By field: the words that it can hold, or `true` for any value. */
type Grammar = Readonly<Partial<Record<string, readonly string[] | true>>>;

const IN_COLLECTION = ['secret', 'treasure', 'permanent', 'collection'];
const of = ['you', 'victim', 'opponent', 'anyone', 'opponents', 'everyone'];
const to = ['you', 'victim', 'opponent'];
const by = ['you', 'owner', 'victim', 'chance'];
const per = ['your-secrets', 'your-treasures', 'your-permanents', 'your-hand', 'opponents-secrets'];
const [count, atMost] = [true, true] as const;

export const STEPS: Readonly<Partial<Record<string, Grammar>>> = {
  draw: { of, count },
  play: { count },
  skip: { of },
  steal: { cards: IN_COLLECTION, of, to, count, by, atMost },
  move: { cards: IN_COLLECTION, of, to, count, by, atMost },
  swap: { cards: IN_COLLECTION, of, atMost },
  discard: { cards: [...IN_COLLECTION, 'hand'], of, count, by, atMost },
  reveal: { of, count, by },
  hide: { of, count, by, atMost },
  peek: { cards: ['secret', 'hand'], of },
  take: { cards: ['hand', 'discards'], of, to, count, by },
};
export const KEY: Grammar = { base: true, plus: true, per };
export const ONGOING: Grammar = {
  extraDraw: true,
  bonus: true,
  per,
  target: true,
  protects: ['treasure', 'permanent'],
  trapProof: true,
};
const CARD_FIELDS = ['id', 'name', 'copies', 'rank', 'points', 'action', 'trap', 'key', 'chest', 'permanent'];

function keepsTo(grammar: Grammar, fields: object): boolean {
  return Object.entries(fields).every(([field, value]) => {
    const words = grammar[field];
    return value === undefined || words === true || words?.includes(value as string);
  });
}

export function isFirstLanguage(card: DeckCard): boolean {
  const { action = [], trap = [], key = {}, chest = [], permanent = [] } = card;
  return (
    Object.entries<unknown>(card).every(
      ([field, value]) => value === undefined || CARD_FIELDS.includes(field),
    ) &&
    keepsTo(KEY, key) &&
    [...chest, ...permanent].every(
      (effect) => keepsTo(ONGOING, effect) && !('target' in effect && 'per' in effect),
    ) &&
    [...action, ...trap].every((step) => {
      const grammar = STEPS[step.do];
      const limitsOthers = 'atMost' in step && step.do !== 'hide' && step.cards !== 'treasure';
      const isHalf = 'count' in step && String(step.count).startsWith('half');
      return grammar && !limitsOthers && !isHalf && keepsTo({ ...grammar, do: true, may: true }, step);
    })
  );
}

export function languageOf({ cards }: Deck): 1 | 2 {
  return cards.every(isFirstLanguage) ? 1 : 2;
}
