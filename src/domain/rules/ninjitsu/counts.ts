import { at } from '../lists.js';
import { targetOf, visibleScoreOf, worthOf } from './collection.js';
import type { Scope } from './conditions.js';
import type { Card } from './decks/compile.js';
import type { Counting, Filter, Per } from './decks/vocabulary.js';
import { MAX_CARDS } from './limits.js';
import type { Bounds, Notes } from './progress-schemas.js';
import { cardOf, opponentsOf, seatsFrom, type Placed, type State } from './state.js';

// Filters and counts. All that they read is public, so that no outcome gives a hidden card away.

export function countersOn({ counters }: State, slot: number | null): number {
  return counters.find((each) => each.slot === slot)?.count ?? 0;
}

function has(card: Card, what: NonNullable<Filter['has']>): boolean {
  if (what === 'points' || what === 'no-points') return (card.points === null) === (what === 'no-points');
  if (what === 'key') return card.key !== null;
  return what === 'permanent' ? card.ways.includes(what) : card[what].length > 0;
}

/** What a `name` step says of a card. */
export function nameOf(state: State, id: string, by: Notes['namedBy']): string {
  const { rank, points } = cardOf(state, id);
  return by === 'card' ? id : by === 'rank' ? (rank ?? '–') : String(points ?? 0);
}

function isNamed(state: State, id: string, notes: Notes | null): boolean {
  if (!notes?.named) return false;
  return nameOf(state, id, notes.namedBy) === nameOf(state, notes.named, notes.namedBy);
}

export const hasParity = (number: number, parity: Filter['parity']): boolean =>
  parity === undefined || (parity === 'even') === (number % 2 === 0);

/** A card without points counts as 0. A comparison must have been turned into bounds. */
export function matches(state: State, id: string, filter: Filter, notes: Notes | null = null): boolean {
  const card = cardOf(state, id);
  const points = card.points ?? 0;
  return (
    points <= (filter.atMost ?? points) &&
    points >= (filter.atLeast ?? points) &&
    hasParity(points, filter.parity) &&
    (filter.rank === undefined || filter.rank === card.rank) &&
    (filter.tag === undefined || card.tags.includes(filter.tag)) &&
    (filter.has === undefined || has(card, filter.has)) &&
    (filter.lacks === undefined || !has(card, filter.lacks)) &&
    (!filter.named || isNamed(state, id, notes))
  );
}

/** The points that a filter lets through as things stand, if it compares them with a count. */
export function boundsOf(state: State, scope: Scope, filter: Filter | null): Bounds | null {
  const { above, below, equalTo, atLeast = -MAX_CARDS, atMost = MAX_CARDS } = filter ?? {};
  if ((above ?? below ?? equalTo) === undefined) return null;
  const limits = (per: Per | undefined, step: number): number[] =>
    per ? [tally(state, scope, per) + step] : [];
  return {
    atLeast: Math.max(atLeast, ...limits(above, 1), ...limits(equalTo, 0)),
    atMost: Math.min(atMost, ...limits(below, -1), ...limits(equalTo, 0)),
  };
}

type Fits = ((card: string) => boolean) | null;

function lying(state: State, seat: number, as: string, fits: Fits): Placed[] {
  return at(state.seats, seat).collection.filter(
    (placed) => placed.as === as && (fits === null || (as !== 'secret' && fits(placed.card))),
  );
}

function treasureTally(state: State, seat: number, what: string, fits: Fits): number {
  const treasures = lying(state, seat, 'treasure', fits);
  if (what === 'pair' || what === 'value') {
    const printed = treasures.map(({ card }) => cardOf(state, card).points);
    const sizes = [...new Set(printed)].map((points) => printed.filter((each) => each === points).length);
    return what === 'value' ? sizes.length : sizes.reduce((pairs, size) => pairs + (size >> 1), 0);
  }
  const worths = treasures.map((placed) => worthOf(state, seat, placed));
  if (what === 'point' || worths.length === 0) return worths.reduce((sum, worth) => sum + worth, 0);
  return what === 'highest' ? Math.max(...worths) : Math.min(...worths);
}

function seatTally(state: State, seat: number, what: string, fits: Fits): number {
  switch (what) {
    case 'hand':
      return at(state.seats, seat).hand.length;
    case 'score':
      return visibleScoreOf(state, seat);
    case 'target':
      return targetOf(state, seat);
    case 'card':
      return at(state.seats, seat).collection.filter(({ as }) => as !== 'curse').length;
    case 'secret':
    case 'treasure':
    case 'permanent':
    case 'curse':
      return lying(state, seat, what, fits).length;
    default:
      return treasureTally(state, seat, what, fits);
  }
}

const PARTS = new Map<Per, readonly [whose: string, what: string]>();

function partsOf(per: Per): readonly [whose: string, what: string] {
  let parts = PARTS.get(per);
  if (!parts) {
    const [whose = '', what = ''] = per.split('-');
    PARTS.set(per, (parts = [whose, what.replace(/s$/, '')]));
  }
  return parts;
}

function seatsTally(state: State, { seat, notes }: Scope, per: Per, fits: Fits): number {
  const [whose, what] = partsOf(per);
  if (whose === 'your') return seatTally(state, seat, what, fits);
  if (whose === 'their')
    return typeof notes?.them === 'number' ? seatTally(state, notes.them, what, fits) : 0;
  const seats = whose === 'all' ? seatsFrom(state, seat) : opponentsOf(state, seat);
  const numbers = seats.map((each) => seatTally(state, each, what, fits));
  if (whose === 'all' || whose === 'opponents' || seats.length === 0)
    return numbers.reduce((a, b) => a + b, 0);
  return ['largest', 'highest', 'most'].includes(whose) ? Math.max(...numbers) : Math.min(...numbers);
}

export function openCards({ notes }: Scope): string[] {
  return notes?.it.cards.flatMap(({ card, isOpen }) => (isOpen && card !== null ? [card] : [])) ?? [];
}

export function tally(state: State, scope: Scope, per: Per, tag?: string, matching?: Filter): number {
  const { seat, notes } = scope;
  const fits: Fits =
    tag === undefined && matching === undefined
      ? null
      : (card) => matches(state, card, { tag }) && matches(state, card, matching ?? {}, notes);
  const fitting = (cards: readonly string[]): readonly string[] => (fits ? cards.filter(fits) : cards);
  switch (per) {
    case 'once':
      return 1;
    case 'remembered':
      return notes?.remembered ?? 0;
    case 'opponents':
      return opponentsOf(state, seat).length;
    case 'players':
      return seatsFrom(state, seat).length;
    case 'discards':
      return fitting(state.discards).length;
    case 'deck':
      return state.deck.length;
    case 'counters':
      return countersOn(state, notes?.slot ?? null);
    case 'those':
      return fits ? fitting(openCards(scope)).length : (notes?.those ?? 0);
    case 'its-points':
      return fitting(openCards(scope)).reduce((sum, card) => sum + (cardOf(state, card).points ?? 0), 0);
    default:
      return seatsTally(state, scope, per, fits);
  }
}

/** What `per`, and the fields that go with it, come to. */
export function timesOf(state: State, scope: Scope, counting: Counting, more = 0): number {
  const { per = 'once', perTag, perMatching, perEvery = 1, perLimit = Infinity } = counting;
  const number = tally(state, scope, per, perTag, perMatching) + more;
  return Math.min(Math.floor(number / perEvery), perLimit);
}
