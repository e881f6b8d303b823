import { at } from '../lists.js';
import { reaches } from './collection.js';
import { holds, scopeOf } from './conditions.js';
import type { LiesAs, OwnMoment } from './decks/compile.js';
import type { Moment } from './decks/schema.js';
import type { StoredEvent } from './events.js';
import { MAX_STEPS_PER_TURN, MAX_WAITING_TRIGGERS } from './limits.js';
import { inSlot } from './notes.js';
import type { WaitingTrigger } from './progress-schemas.js';
import { cardOf, hasLeft, seatsFrom, type State } from './state.js';

const keyOf = ({ slot, trigger }: Pick<WaitingTrigger, 'slot' | 'trigger'>): string => `${slot}:${trigger}`;

/** The triggers of face-up cards that a seat's doing sets off: by seat from the active one, then by slot. */
export function listeners(
  state: State,
  moment: Moment,
  actor: number,
  other: number | null = null,
  subject: number | null = null,
): WaitingTrigger[] {
  const found: WaitingTrigger[] = [];
  for (const seat of seatsFrom(state, state.active)) {
    const them = actor === seat ? (other ?? actor) : actor;
    for (const { slot, as, card } of at(state.seats, seat).collection) {
      if (as === 'secret' || slot === subject) continue;
      cardOf(state, card).triggers.forEach(({ when, lies, for: whose, condition }, trigger) => {
        if (when !== moment || lies !== as || !reaches(whose, seat, actor)) return;
        if (
          state.fired.includes(keyOf({ slot, trigger })) ||
          !holds(state, scopeOf(seat, them, slot, inSlot(state, subject)), condition)
        )
          return;
        found.push({ card, trigger, seat, slot, them, subject });
      });
    }
  }
  return found;
}

function own(
  state: State,
  moment: OwnMoment,
  { card, seat, slot }: Pick<WaitingTrigger, 'card' | 'seat' | 'slot'>,
  as: LiesAs | null = null,
  them: number | null = null,
): WaitingTrigger[] {
  return cardOf(state, card).triggers.flatMap(({ when, lies }, trigger) =>
    when === moment && (lies === null || lies === as)
      ? [{ card, trigger, seat, slot, them, subject: null }]
      : [],
  );
}

function setOffBy(state: State, { type, data }: StoredEvent): WaitingTrigger[] {
  const played = (seat: number, moment?: Moment, slot?: number): WaitingTrigger[] => [
    ...(moment ? listeners(state, moment, seat, null, slot) : []),
    ...listeners(state, 'play', seat, null, slot),
  ];
  const discarded = (seat: number | null, card: string): WaitingTrigger[] =>
    seat === null || hasLeft(state, seat)
      ? []
      : [...own(state, 'discarded', { card, seat, slot: null }), ...listeners(state, 'discard', seat)];
  switch (type) {
    case 'TurnStarted':
      return listeners(state, 'turn-start', data.seat);
    case 'TurnEnding':
      return listeners(state, 'turn-end', data.seat);
    case 'CardDrawn':
      return [
        ...listeners(state, 'draw', data.seat),
        ...(state.effects.length === 0 ? listeners(state, 'draw-move', data.seat) : []),
      ];
    case 'SecretStolen':
    case 'CardStolen':
      return [
        ...listeners(state, 'steal', data.seat, data.victim, data.slot),
        ...listeners(state, 'robbed', data.victim, data.seat, data.slot),
      ];
    case 'ActionPlayed':
      return played(data.seat, 'action');
    case 'SecretPlayed':
      return played(data.seat, 'secret', data.slot);
    case 'TreasurePlayed':
      return [...own(state, 'played', data, 'treasure'), ...played(data.seat, 'treasure', data.slot)];
    case 'PermanentPlayed':
      return [...own(state, 'played', data, 'permanent'), ...played(data.seat, undefined, data.slot)];
    case 'CursePlayed':
      return [
        ...own(state, 'played', { ...data, seat: data.target }, 'curse', data.seat),
        ...played(data.seat, undefined, data.slot),
      ];
    case 'SecretRevealed':
      return own(state, 'turned-up', data);
    case 'CardDiscarded':
    case 'CardShielded':
    case 'CurseCured':
      return discarded(data.seat, data.card);
    case 'AttachmentEnded':
      return discarded(data.discardedBy, data.card);
    case 'CardSent':
      return data.to.zone === 'discards' ? discarded(state.effects.at(-1)?.seat ?? null, data.card) : [];
    default:
      return [];
  }
}

/** Queues the triggers that an event has just set off. */
export function noticeTriggers(state: State, event: StoredEvent): void {
  if (state.stepsThisTurn >= MAX_STEPS_PER_TURN) return;
  const found = setOffBy(state, event);
  if (found.length === 0) return;
  state.triggers = [...state.triggers, ...found].slice(0, MAX_WAITING_TRIGGERS);
  state.fired = [...state.fired, ...found.filter(({ slot }) => slot !== null).map(keyOf)];
}
