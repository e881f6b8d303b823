import { type AnyStep, compileSteps, conditionOf, filterOf, type Step } from './compile-steps.js';
import { isFirstLanguage } from './first-language.js';
import type { Answerable, Attach, Deck, DeckCard, Key, Moment, Ongoing } from './schema.js';
import { PLAYED_AS, type PlayedAs } from './step-schema.js';
import type { Conditional, Filter } from './vocabulary.js';

export type LiesAs = Exclude<PlayedAs, 'action'>;
/** What can happen to a card itself. */
export type OwnMoment = 'played' | 'turned-up' | 'discarded';

/** Steps that wait for a moment. */
export interface Trigger {
  readonly when: Moment | OwnMoment;
  /** How the card must lie; null if that does not matter. */
  readonly lies: LiesAs | null;
  readonly for: NonNullable<Ongoing['for']>;
  readonly condition: Conditional | null;
  readonly steps: readonly Step[];
}

export interface Answer {
  readonly to: readonly Answerable[];
  readonly onYou: boolean;
  readonly filter: Filter | null;
  readonly condition: Conditional | null;
}

/** A card as the engine uses it. An ability that it lacks is an empty list. */
export interface Card {
  readonly isFirstLanguage: boolean;
  readonly copies: number;
  readonly points: number | null;
  readonly rank: string | null;
  readonly tags: readonly string[];
  readonly ways: readonly PlayedAs[];
  readonly playIf: Conditional | null;
  readonly action: readonly Step[];
  readonly trap: readonly Step[];
  readonly key: Key | null;
  readonly chest: readonly Ongoing[];
  readonly permanent: readonly Ongoing[];
  readonly curse: readonly Ongoing[];
  readonly answers: Answer | null;
  readonly reaction: readonly Step[];
  readonly attach: Attach | null;
  readonly triggers: readonly Trigger[];
}

/** What some card of a game can do. The engine does not look for what none can. */
export interface Traits {
  readonly isFirstLanguage: boolean;
  readonly reactions: readonly string[];
  readonly hasTriggers: boolean;
  readonly reachesOthers: boolean;
  readonly opensHands: boolean;
}

/** A limit on the hand is a trigger at the end of the turn. */
function asTrigger(effect: Ongoing): Ongoing {
  const { handLimit } = effect;
  if (handLimit === undefined) return effect;
  const discard = { do: 'discard', cards: 'hand', of: 'them', by: 'owner', downTo: handLimit } as const;
  const isWithin = { count: 'their-hand', atMost: handLimit } as const;
  return { ...effect, when: 'turn-end', unless: effect.unless ?? isWithin, steps: [discard] };
}

function attachSteps(attach: Attach): AnyStep[] {
  const host = { cards: attach.cards, of: attach.of, ...filterOf(attach) };
  const finding: AnyStep[] = attach.steals
    ? [
        { do: 'steal', ...host },
        { do: 'attach', cards: 'it' },
      ]
    : [{ do: 'attach', ...host }];
  return [...finding, { do: 'discard', cards: 'this', unless: 'did' }];
}

function triggersOf(card: DeckCard, guest: boolean): Trigger[] {
  const own = (when: OwnMoment, steps?: readonly AnyStep[], lies: LiesAs | null = null): Trigger[] =>
    steps ? [{ when, lies, for: 'you', condition: null, steps: compileSteps(steps, guest) }] : [];
  const ongoing = (lies: LiesAs, effects: readonly Ongoing[] = []): Trigger[] =>
    effects.map(asTrigger).flatMap((effect) => {
      const { when, steps, for: whose = 'you' } = effect;
      return when
        ? [{ when, lies, for: whose, condition: conditionOf(effect), steps: compileSteps(steps, guest) }]
        : [];
    });
  return [
    ...own('played', card.attach && attachSteps(card.attach), 'permanent'),
    ...own('played', card.whenPlayed),
    ...own('turned-up', card.whenTurnedUp),
    ...own('discarded', card.whenDiscarded),
    ...ongoing('treasure', card.chest),
    ...ongoing('permanent', card.permanent),
    ...ongoing('curse', card.curse),
  ];
}

export function compileCard(card: DeckCard, guest: boolean): Card {
  const { reaction } = card;
  const allowed = {
    action: card.action,
    treasure: card.points,
    secret: true,
    permanent: card.permanent ?? card.attach,
    curse: card.curse,
  };
  return {
    isFirstLanguage: isFirstLanguage(card),
    copies: card.copies ?? 1,
    points: card.points ?? null,
    rank: card.rank ?? null,
    tags: card.tags ?? [],
    ways: PLAYED_AS.filter((way) => allowed[way] !== undefined),
    playIf: conditionOf({ if: card.playIf }),
    action: compileSteps(card.action, guest),
    trap: compileSteps(card.trap, guest),
    key: card.key ?? null,
    chest: card.chest ?? [],
    permanent: card.permanent ?? [],
    curse: card.curse ?? [],
    answers: reaction
      ? {
          to: reaction.to,
          onYou: reaction.onYou ?? false,
          filter: filterOf(reaction),
          condition: conditionOf(reaction),
        }
      : null,
    reaction: reaction ? compileSteps(reaction.steps ?? [{ do: 'cancel' }], guest) : [],
    attach: card.attach ?? null,
    triggers: triggersOf(card, guest),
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

export function traitsOf(byId: Readonly<Record<string, Card>>): Traits {
  const later = Object.entries(byId).filter(([, card]) => !card.isFirstLanguage);
  const effects = later.flatMap(([, { chest, permanent, curse }]) => [...chest, ...permanent, ...curse]);
  return {
    isFirstLanguage: later.length === 0,
    reactions: later.flatMap(([id, { answers }]) => (answers ? [id] : [])),
    hasTriggers: later.some(([, { triggers }]) => triggers.length > 0),
    reachesOthers: effects.some((effect) => effect.for !== undefined),
    opensHands: effects.some(({ openHand, seesHands }) => openHand ?? seesHands),
  };
}

export function unshuffled(decks: readonly Deck[]): string[] {
  const ids: string[] = [];
  for (const card of decks.flatMap((deck) => deck.cards)) {
    for (let copy = 0; copy < (card.copies ?? 1); copy++) ids.push(card.id);
  }
  return ids;
}
