import { at, extremes } from '../lists.js';
import { openPointsOf } from './collection.js';
import { matches } from './counts.js';
import { isBlock, isGiven, NO_STEP, type Step } from './decks/compile-steps.js';
import type { DataOf, StoredEvent } from './events.js';
import {
  type CardZone,
  type Handful,
  type Held,
  type Notes,
  NOTHING,
  type WaitingTrigger,
} from './progress-schemas.js';
import { cardOf, findPlaced, hasLeft, holderOf, hostOf, stepOf, type Effect, type State } from './state.js';

// What the steps of an ability tell each other: `it`, `them`, `did` and the like, as events change them.

const loose = (card: string, isOpen: boolean, of: number | null = null): Held => ({
  of,
  slot: null,
  card,
  isOpen,
});

export function inSlot(state: State, slot: number | null): Handful {
  const placed = slot === null ? undefined : findPlaced(state, slot);
  if (!placed) return NOTHING;
  const isOpen = placed.as !== 'secret';
  return { zone: 'collection', cards: [{ of: null, slot, card: isOpen ? placed.card : null, isOpen }] };
}

/** What a trigger calls `it`. A card that is in no slot can be in the discards. */
export function subjectOf(
  state: State,
  { subject, shown }: Pick<WaitingTrigger, 'subject' | 'shown'>,
): Handful {
  const placed = inSlot(state, subject);
  return placed === NOTHING && shown !== null ? { zone: 'discards', cards: [loose(shown, true)] } : placed;
}

/** Among `it`, `only` compares the cards of all seats together. */
function itFor(
  state: State,
  effect: Effect,
  it: Handful,
  { filter }: Step,
  bounds: Notes['bounds'],
): Handful {
  if (!filter?.only) return it;
  const bounded = { ...filter, ...bounds };
  const fitting = it.cards.flatMap((held) => {
    const { card, slot, isOpen } = held;
    if (!isOpen || card === null || !matches(state, card, bounded, effect.notes)) return [];
    if (slot === null) return { held, points: cardOf(state, card).points ?? 0 };
    const placed = findPlaced(state, slot);
    return placed ? { held, points: openPointsOf(state, holderOf(state, slot), placed) } : [];
  });
  return { ...it, cards: extremes(fitting, ({ points }) => points, filter.only).map(({ held }) => held) };
}

/** The cards that the step means by `it`, `this` or `host`. */
export function givenTo(state: State, effect: Effect, step: Step, bounds: Notes['bounds']): Handful {
  const { card, holdsCard, notes } = effect;
  if (notes === null || !isGiven(step)) return NOTHING;
  if (step.cards === 'host') return inSlot(state, hostOf(state, notes.slot));
  if (step.cards === 'it') return itFor(state, effect, notes.it, step, bounds);
  if (holdsCard) return { zone: 'effects', cards: [loose(card, true)] };
  const { when } = cardOf(state, card).triggers[notes.trigger ?? -1] ?? {};
  const isDiscarded = when === 'discarded' || when === 'drawn' || when === 'cured';
  return isDiscarded ? { zone: 'discards', cards: [loose(card, true)] } : inSlot(state, notes.slot);
}

function begun(state: State, effect: Effect, notes: Notes, data: DataOf<'StepStarted'>): Notes {
  const step = stepOf(state, effect);
  const looked = step.followsPeek && !data.unmet ? notes.looked : [];
  const rounds = isBlock(step.verb) ? notes.rounds.slice(0, step.depth) : notes.rounds;
  const fresh = {
    ...notes,
    amount: data.amount ?? null,
    looked,
    passed: [],
    branch: NO_STEP,
    rounds,
    bounds: data.bounds ?? null,
    given: NOTHING,
  };
  if (data.unmet) return fresh;
  const them = step.namesThem ? (data.seats.length === 1 ? at(data.seats, 0) : null) : notes.them;
  // A number that is worked out leaves the last step's outcome for the next one to read.
  if (isBlock(step.verb) || step.verb === 'remember') return { ...fresh, them };
  const dealsAnew = ((step.cards !== null && !isGiven(step)) || step.verb === 'draw') && !step.said.gather;
  return {
    ...fresh,
    them,
    gathers: step.said.gather ?? false,
    given: givenTo(state, effect, step, fresh.bounds),
    it: dealsAnew ? NOTHING : notes.it,
    did: false,
    those: step.said.gather ? notes.those : 0,
  };
}

function dealtWith(notes: Notes, zone: CardZone, cards: readonly Held[]): Notes {
  const earlier = (notes.did || notes.gathers) && notes.it.zone === zone ? notes.it.cards : [];
  return {
    ...notes,
    did: true,
    those: notes.those + cards.length,
    it: { zone, cards: [...earlier, ...cards] },
  };
}

function dealtWithSlots(state: State, notes: Notes, slots: readonly number[]): Notes {
  return dealtWith(
    notes,
    'collection',
    slots.flatMap((slot) => inSlot(state, slot).cards),
  );
}

function sent(state: State, notes: Notes, { to, slot, card, seenBy }: DataOf<'CardSent'>): Notes {
  if (to.zone === 'collection' && slot !== null) return dealtWithSlots(state, notes, [slot]);
  if (to.zone === 'hand' || to.zone === 'discards')
    return dealtWith(notes, to.zone, [loose(card, seenBy === null, to.seat)]);
  // A card that went into the deck can still be asked about, and no longer be reached.
  return dealtWith(notes, 'under-deck', [
    { of: null, slot: null, card: seenBy === null ? card : null, isOpen: seenBy === null },
  ]);
}

/** Only the winning card, if there is one. */
function afterBid({ it }: Notes, { winner, best, isKept }: DataOf<'BidSettled'>): Handful {
  if (best === null) return it;
  return { zone: isKept ? 'hand' : 'discards', cards: [loose(best, true, isKept ? winner : null)] };
}

function afterLook(state: State, effect: Effect, notes: Notes, event: StoredEvent): Notes {
  const { verb } = stepOf(state, effect);
  const isThePoint = verb === 'peek' || verb === 'reveal' || verb === 'bid';
  switch (event.type) {
    case 'HandPeeked':
      return { ...notes, looked: [event.data.of], did: notes.did || isThePoint };
    case 'CardsShown':
      if (!isThePoint) return { ...notes, looked: [event.data.seat] };
      return dealtWith(
        notes,
        'hand',
        event.data.shown.map((card) => loose(card, true, event.data.seat)),
      );
    case 'DeckPeeked':
      if (!isThePoint) return { ...notes, looked: [null] };
      return dealtWith(
        notes,
        'deck',
        event.data.cards.map((card) => loose(card, event.data.seenBy === null)),
      );
    default:
      return notes;
  }
}

function noted(state: State, effect: Effect, notes: Notes, event: StoredEvent): Notes {
  const { type, data } = event;
  switch (type) {
    case 'StepStarted':
      return begun(state, effect, notes, data);
    case 'SeatChosen':
    case 'ReceiverChosen':
      return { ...notes, them: data.chosen };
    case 'StepDeclined':
      return isBlock(stepOf(state, effect).verb) ? { ...notes, did: false } : notes;
    case 'PickingStopped':
      return { ...notes, amount: effect.picked.length };
    case 'CardNamed':
      return { ...notes, named: data.card, namedBy: data.by, did: true };
    case 'NumberKept':
      return { ...notes, remembered: data.number };
    case 'BidSettled':
      return { ...notes, winner: data.winner, did: data.winner !== null, it: afterBid(notes, data) };
    case 'ActionTurned':
      return { ...notes, did: true, answers: null };
    case 'EffectEnded':
      if (data.reason !== 'cancelled' || !data.discarded) return notes;
      return dealtWith({ ...notes, did: false }, 'discards', [loose(data.card, true)]);
    case 'CardDrawn':
      return dealtWith(notes, 'hand', [loose(data.card, false, data.seat)]);
    case 'CardTaken':
      return dealtWith(notes, 'hand', [loose(data.card, data.from === null, data.to)]);
    case 'CardDiscarded':
      if (data.from === 'turned-up' || hasLeft(state, data.seat)) return notes;
      return dealtWith(notes, 'discards', [loose(data.card, true)]);
    case 'MoveSettled':
      if (data.outcome !== 'cancelled') return notes;
      // After a theft that is cancelled, `it` is still the card that was to be stolen.
      if (data.discarded === null) return { ...notes, did: true, answers: null };
      return { ...dealtWith(notes, 'discards', [loose(data.discarded, true)]), answers: null };
    // A secret without points is in no slot by now, and can still be asked about.
    case 'SecretStolen':
    case 'SecretRevealed':
    case 'TreasureHidden':
      return dealtWith(notes, 'collection', [{ of: null, slot: data.slot, card: data.card, isOpen: true }]);
    case 'CardStolen':
    case 'TreasurePlayed':
    case 'SecretPlayed':
    case 'PermanentPlayed':
    case 'CursePlayed':
      return dealtWithSlots(state, notes, [data.slot]);
    case 'CardMoved':
      return dealtWithSlots(state, notes, [data.moved.slot]);
    case 'CardsSwapped':
      return dealtWithSlots(state, notes, [data.received.slot]);
    case 'SecretsPeeked':
      return dealtWithSlots(state, notes, data.slots);
    case 'CardsChosen':
      if (data.slots.length > 0) return dealtWithSlots(state, notes, data.slots);
      return dealtWith(
        notes,
        'discards',
        data.discards.map((card) => loose(card, true)),
      );
    case 'CardSent':
      return sent(state, notes, data);
    case 'ActionPlayed':
      return dealtWith(notes, 'discards', [loose(data.card, true)]);
    case 'StepsHandedOver':
    case 'EffectsApplied':
    case 'TurnCutShort':
    case 'ActionCopied':
    case 'CardAttached':
    case 'HandsPassed':
    case 'DeckArranged':
    case 'CountersChanged':
    case 'DeckMixed':
    case 'SkipImposed':
    case 'ExtraTurnGranted':
    case 'OrderReversed':
    case 'SeatLost':
      return { ...notes, did: true };
    default:
      return afterLook(state, effect, notes, event);
  }
}

/** `effect` was the innermost one before the event. */
export function takeNote(state: State, effect: Effect, event: StoredEvent): void {
  if (effect.notes && effect.step >= 0) effect.notes = noted(state, effect, effect.notes, event);
}

/**
 * A card has left a hand, or the deck has changed. Whether it was one that a step calls `it` may be hidden, so
 * none of them can be reached any more.
 */
export function loseTrack(state: State, zone: 'hand' | 'deck', seat: number | null): void {
  const without = (handful: Handful): Handful =>
    handful.zone === zone ? { zone, cards: handful.cards.filter(({ of }) => of !== seat) } : handful;
  for (const effect of state.effects) {
    const { notes } = effect;
    if (notes === null) continue;
    effect.notes = { ...notes, it: without(notes.it), given: without(notes.given) };
  }
  if (zone === 'deck') endLook(state, null);
}

/** A hand, or the deck, that a step has shown may now hold cards that it did not show. */
export function endLook(state: State, seat: number | null): void {
  for (const effect of state.effects) {
    if (effect.notes?.looked.includes(seat)) effect.notes = { ...effect.notes, looked: [] };
  }
}
