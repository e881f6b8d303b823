import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { MAX_ID_LENGTH } from '../../limits.js';
import { isFields } from '../checks/fields.js';
import { shippedDecks } from '../shipped/index.js';

const MARK_LENGTH = 6;
const SHIPPED_IDS = [...shippedDecks.values()].flatMap(({ cards }) => cards.map(({ id }) => id));

/** The Latin letters and digits of a text, in lower case and joined by hyphens. */
export function slugOf(text: string): string {
  const plain = text
    .slice(0, 100)
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase();
  return plain.match(/[a-z0-9]+/g)?.join('-') ?? '';
}

/** A mark made from the whole name keeps apart the cards whose slugs say too little, in this deck and in others. */
function idFor(name: string, taken: ReadonlySet<unknown>): string {
  const slug = slugOf(name);
  const isWhole =
    slug !== '' && slug.length <= MAX_ID_LENGTH && !/(?![a-z])\p{L}/iu.test(name.normalize('NFKD'));
  const stem = slug.slice(0, MAX_ID_LENGTH - MARK_LENGTH - 1).replace(/-$/, '') || 'card';
  let id = isWhole ? slug : '';
  for (let attempt = 0; id === '' || taken.has(id); attempt++) {
    id = `${stem}-${bytesToHex(sha256(utf8ToBytes(`${attempt} ${name}`))).slice(0, MARK_LENGTH)}`;
  }
  return id;
}

/** Gives an id to each card that has none. The same names always get the same ids. */
export function withIds(deck: unknown): unknown {
  if (!isFields(deck) || !Array.isArray(deck.cards)) return deck;
  const taken = new Set<unknown>([...SHIPPED_IDS, ...deck.cards.map((card) => isFields(card) && card.id)]);
  const cards = deck.cards.map((card: unknown) => {
    if (!isFields(card) || 'id' in card) return card;
    const id = idFor(typeof card.name === 'string' ? card.name : '', taken);
    taken.add(id);
    return { id, ...card };
  });
  return { ...deck, cards };
}
