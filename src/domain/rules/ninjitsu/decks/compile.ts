import { MAX_CARDS } from '../limits.js';
import type {
  Deck,
  DeckCard,
  DeckStep,
  Key,
  Ongoing,
  Picker,
  Receiver,
  Verb,
  Whose,
  Zone,
} from './schema.js';

/** `count: all`: no seat can have more. */
export const ALL = MAX_CARDS;

export const PLAYED_AS = ['action', 'treasure', 'secret', 'permanent'] as const;
export type PlayedAs = (typeof PLAYED_AS)[number];

/** A step with its defaults filled in. Every verb has this one shape, which keeps the engine fast. */
export interface Step {
  readonly verb: Verb;
  /** Null for a verb that needs no cards. */
  readonly cards: Zone | null;
  readonly of: Whose;
  readonly to: Receiver;
  readonly by: Picker;
  readonly count: number;
  readonly atMost: number | null;
  readonly may: boolean;
  readonly guest: boolean;
}

/** A card as the engine uses it. An ability that it lacks is an empty list. */
export interface Card {
  readonly points: number | null;
  readonly ways: readonly PlayedAs[];
  readonly action: readonly Step[];
  readonly trap: readonly Step[];
  readonly key: Key | null;
  readonly chest: readonly Ongoing[];
  readonly permanent: readonly Ongoing[];
}

const IMPLIED_CARDS: Partial<Record<Verb, Zone>> = { play: 'hand', reveal: 'secret', hide: 'treasure' };

interface AnyStep {
  do: Verb;
  cards?: Zone;
  of?: Whose;
  to?: Receiver;
  by?: Picker;
  count?: number | 'all';
  atMost?: number;
  may?: boolean;
}

function compileStep(step: AnyStep, guest: boolean): Step {
  return {
    verb: step.do,
    cards: step.cards ?? IMPLIED_CARDS[step.do] ?? null,
    of: step.of ?? 'you',
    to: step.to ?? 'you',
    by: step.by ?? 'you',
    count: step.count === 'all' ? ALL : (step.count ?? 1),
    atMost: step.atMost ?? null,
    may: step.may ?? false,
    guest,
  };
}

export function compileCard(card: DeckCard, guest: boolean): Card {
  const compile = (steps: readonly DeckStep[] = []): Step[] => steps.map((step) => compileStep(step, guest));
  const allowed = { action: card.action, treasure: card.points, secret: true, permanent: card.permanent };
  return {
    points: card.points ?? null,
    ways: PLAYED_AS.filter((way) => allowed[way] !== undefined),
    action: compile(card.action),
    trap: compile(card.trap),
    key: card.key ?? null,
    chest: card.chest ?? [],
    permanent: card.permanent ?? [],
  };
}

const compiled = new WeakMap<Deck, [string, Card][]>();

/** By id. A deck never changes, so the games that use it share its cards. */
export function compileDecks(decks: readonly Deck[]): Record<string, Card> {
  return Object.fromEntries(
    decks.flatMap((deck) => {
      const cards =
        compiled.get(deck) ??
        deck.cards.map((card): [string, Card] => [card.id, compileCard(card, deck.guest ?? false)]);
      compiled.set(deck, cards);
      return cards;
    }),
  );
}

export function unshuffled(decks: readonly Deck[]): string[] {
  const ids: string[] = [];
  for (const card of decks.flatMap((deck) => deck.cards)) {
    for (let copy = 0; copy < (card.copies ?? 1); copy++) ids.push(card.id);
  }
  return ids;
}
