import { at } from '../lists.js';
import { holds, scopeOf } from './conditions.js';
import type { LiesAs, OwnMoment } from './decks/compile.js';
import { discardIn, doingsIn, rememberDoings, type Doing } from './doings.js';
import type { StoredEvent } from './events.js';
import { MAX_STEPS_PER_TURN, MAX_WAITING_TRIGGERS } from './limits.js';
import { subjectOf } from './notes.js';
import { isSilent, mutedFor, reaches } from './ongoing.js';
import type { Lasting, WaitingTrigger } from './progress-schemas.js';
import { cardOf, seatsFrom, type State } from './state.js';

interface SetOff {
  readonly waiting: WaitingTrigger;
  /** Null for one that a card in a collection has. */
  readonly lasting: Lasting | null;
}

const keyOf = ({ slot, card, seat, trigger }: WaitingTrigger): string =>
  `${slot ?? `${card}:${seat}`}:${trigger}`;

/** Triggers that set each other off would never stop, and the cards of one draw are one drawing. */
function isSpent(state: State, waiting: WaitingTrigger, { moment }: Doing, once: boolean): boolean {
  const key = keyOf(waiting);
  if (!state.fired.includes(key)) return false;
  if (once || state.effects.some(({ ability }) => ability === 'trigger')) return true;
  return (
    moment.startsWith('draw') &&
    state.triggers.some((each) => keyOf(each) === key && each.them === waiting.them)
  );
}

/** The triggers that a doing sets off: by seat from the active one, then by slot, and then the lasting ones. */
export function listeners(state: State, doing: Doing): SetOff[] {
  const found: SetOff[] = [];
  if (!state.traits.moments[doing.moment]) return found;
  const { moment, seat: actor, other = actor, slot: subject = null, card: shown = null } = doing;
  const hear = (
    seat: number,
    card: string,
    as: LiesAs | number,
    slot: number | null,
    lasting: Lasting | null,
  ): void =>
    cardOf(state, card).triggers.forEach(({ when, lies, once, for: whose, condition }, trigger) => {
      if (when !== moment || lies !== as || !reaches(whose, seat, actor)) return;
      const waiting = { card, trigger, seat, slot, them: actor === seat ? other : actor, subject, shown };
      const scope = scopeOf(seat, waiting.them, slot, subjectOf(state, waiting));
      if (!isSpent(state, waiting, doing, once) && holds(state, scope, condition))
        found.push({ waiting, lasting });
    });
  for (const seat of seatsFrom(state, state.active)) {
    const muted = mutedFor(state, seat);
    for (const placed of at(state.seats, seat).collection) {
      const { slot, as, card } = placed;
      if (as !== 'secret' && slot !== subject && !isSilent(state, muted, placed))
        hear(seat, card, as, slot, null);
    }
    for (const lasting of state.lasting)
      if (lasting.seat === seat) hear(seat, lasting.card, lasting.index, null, lasting);
  }
  return found;
}

function own(
  state: State,
  moment: OwnMoment,
  { card, seat, slot = null }: { card: string; seat: number; slot?: number | null },
  as: LiesAs | null = null,
  them: number | null = null,
): WaitingTrigger[] {
  return cardOf(state, card).triggers.flatMap(({ when, lies }, trigger) =>
    when === moment && (lies === null || lies === as)
      ? [{ card, trigger, seat, slot, them, subject: null, shown: null }]
      : [],
  );
}

/** The triggers of the card that the event is about. */
function ownTriggers(state: State, event: StoredEvent): WaitingTrigger[] {
  const { type, data } = event;
  switch (type) {
    case 'TreasurePlayed':
      return own(state, 'played', data, 'treasure');
    case 'PermanentPlayed':
      return own(state, 'played', data, 'permanent');
    case 'CursePlayed':
      return own(state, 'played', { ...data, seat: data.target }, 'curse', data.seat);
    case 'SecretRevealed':
      return own(state, 'revealed', data);
    case 'CurseCured':
      return (['cured', 'discarded'] as const).flatMap((moment) =>
        own(state, moment, { ...data, slot: null }),
      );
    case 'CardSurfaced':
      return own(state, 'drawn', data);
    default: {
      const discard = discardIn(state, event);
      return discard ? own(state, 'discarded', discard) : [];
    }
  }
}

function enqueue(state: State, triggers: readonly WaitingTrigger[]): void {
  if (triggers.length > 0) state.triggers = [...state.triggers, ...triggers].slice(0, MAX_WAITING_TRIGGERS);
}

function hearOf(state: State, doing: Doing): void {
  for (const { waiting, lasting } of listeners(state, doing)) {
    enqueue(state, [waiting]);
    if (!state.fired.includes(keyOf(waiting))) state.fired = [...state.fired, keyOf(waiting)];
    if (lasting?.lasts === 'until-used') state.lasting = state.lasting.filter((each) => each !== lasting);
  }
}

/** Queues the triggers that an event has just set off, and keeps what conditions may ask about it. */
export function noticeEvent(state: State, event: StoredEvent): void {
  const doings = doingsIn(state, event);
  if (state.stepsThisTurn < MAX_STEPS_PER_TURN) {
    enqueue(state, ownTriggers(state, event));
    for (const doing of doings) hearOf(state, doing);
  }
  if (state.traits.looksBack) rememberDoings(state, doings);
}
