import { type AnyStep, compileSteps, conditionOf, filterOf, type Step } from './compile-steps.js';
import { isFirstLanguage } from './first-language.js';
import type { Moment } from './ongoing-fields.js';
import type { Answerable, Attach, Deck, DeckCard, Key, Ongoing } from './schema.js';
import { PLAYED_AS, type PlayedAs } from './step-fields.js';
import type { Conditional, Filter } from './vocabulary.js';

export type LiesAs = Exclude<PlayedAs, 'action'>;
/** What can happen to a card itself. */
export type OwnMoment = 'played' | 'drawn' | 'revealed' | 'cured' | 'discarded';

/** Steps that wait for a moment. */
export interface Trigger {
  /** The steps of a `have` wait to be `handed` over. */
  readonly when: Moment | OwnMoment | 'handed';
  /** How the card must lie, or which of its `lasting` lists must be in force; null if that does not matter. */
  readonly lies: LiesAs | number | null;
  readonly once: boolean;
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
  readonly treasureIf: Conditional | null;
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
  /** The effects of each of its `apply` steps. */
  readonly lasting: readonly (readonly Ongoing[])[];
  /** One of its conditions asks what has `happened`. */
  readonly looksBack: boolean;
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

function plainTrigger(when: Trigger['when'], steps: readonly Step[], lies: LiesAs | null = null): Trigger {
  return { when, lies, once: false, for: 'you', condition: null, steps };
}

function triggersAmong(effects: readonly Ongoing[], lies: LiesAs | number, guest: boolean): Trigger[] {
  return effects.map(asTrigger).flatMap((effect) => {
    const { when, steps, once = false, for: whose = 'you' } = effect;
    if (!when) return [];
    return [
      { when, lies, once, for: whose, condition: conditionOf(effect), steps: compileSteps(steps, guest) },
    ];
  });
}

function triggersOf(card: DeckCard, guest: boolean): Trigger[] {
  const own = (when: OwnMoment, steps?: readonly AnyStep[], lies?: LiesAs): Trigger[] =>
    steps ? [plainTrigger(when, compileSteps(steps, guest), lies)] : [];
  return [
    ...own('played', card.attach && attachSteps(card.attach), 'permanent'),
    ...own('played', card.whenPlayed),
    ...own('drawn', card.whenDrawn),
    ...own('revealed', card.whenTurnedUp),
    ...own('cured', card.whenCured),
    ...own('discarded', card.whenDiscarded),
    ...triggersAmong(card.chest ?? [], 'treasure', guest),
    ...triggersAmong(card.permanent ?? [], 'permanent', guest),
    ...triggersAmong(card.curse ?? [], 'curse', guest),
  ];
}

/** Numbers what `have` and `apply` steps hold, so that events and tables can point to it. */
function withInner(steps: Step[], triggers: Trigger[], guest: boolean): Pick<Card, 'triggers' | 'lasting'> {
  const lasting: (readonly Ongoing[])[] = [];
  const queue = [...steps, ...triggers.flatMap((trigger) => trigger.steps)];
  for (const step of queue) {
    const { effects } = step.said;
    if (!effects && step.handed.length === 0) continue;
    step.holds = effects ? lasting.push(effects) - 1 : triggers.length;
    const found = effects ? triggersAmong(effects, step.holds, guest) : [plainTrigger('handed', step.handed)];
    triggers.push(...found);
    queue.push(...found.flatMap((trigger) => trigger.steps));
  }
  return { triggers, lasting };
}

function mentions(value: unknown, field: string): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return field in value || Object.values(value).some((inner) => mentions(inner, field));
}

export function compileCard(card: DeckCard, guest: boolean): Card {
  const { reaction } = card;
  const [action, trap] = [compileSteps(card.action, guest), compileSteps(card.trap, guest)];
  const answer = reaction ? compileSteps(reaction.steps ?? [{ do: 'cancel' }], guest) : [];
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
    treasureIf: conditionOf({ if: card.treasureIf }),
    action,
    trap,
    key: card.key ?? null,
    chest: card.chest ?? [],
    permanent: card.permanent ?? [],
    curse: card.curse ?? [],
    answers: reaction
      ? {
          to: reaction.to.map((move) => (move === 'action' && reaction.onYou ? 'hit' : move)),
          onYou: reaction.onYou ?? false,
          filter: filterOf(reaction),
          condition: conditionOf(reaction),
        }
      : null,
    reaction: answer,
    attach: card.attach ?? null,
    ...withInner([...action, ...trap, ...answer], triggersOf(card, guest), guest),
    looksBack: mentions(card, 'happened'),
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
