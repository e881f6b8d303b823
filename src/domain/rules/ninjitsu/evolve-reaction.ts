import { at } from '../lists.js';
import { faceOf, isTheft, isUnderWay } from './announcements.js';
import type { DataOf } from './events.js';
import { beginEffect, interruptThefts } from './evolve-effect.js';
import { inSlot } from './notes.js';
import { type Handful, NO_NOTES, NOTHING } from './progress-schemas.js';
import { bitsOf, innermost, type Announcement, type State } from './state.js';
import { removeFromHand, takeForPlay } from './zones.js';

// Folds the events of announcements and their answers.

function warn(state: State, seat: number | null): void {
  const effect = innermost(state);
  if (effect.notes && seat !== null)
    effect.notes = { ...effect.notes, warned: [...effect.notes.warned, seat] };
}

/** A seat that is kept from winning as its turn begins is asked for that turn afterwards. */
function postponeTurn(state: State, seat: number): void {
  if (state.question !== null) at(state.seats, seat).decisions--;
  state.phase = 'start';
}

export function noteAnnouncement(state: State, data: DataOf<'MoveAnnounced'>): void {
  const { id, seat, by, as, target, slot, answers, depth, asked, card = null, from, pending } = data;
  if (as === 'win' && state.victory === 'automatic') postponeTurn(state, seat);
  state.question = null;
  if (isTheft(data)) interruptThefts(state, target, pending);
  else if (isUnderWay(data)) warn(state, target);
  else if (card !== null && as === 'reaction') removeFromHand(state, seat, card);
  else if (card !== null) takeForPlay(state, seat, card, from);
  // The seats whose reaction was not the one played keep their cards, and nobody learns of it.
  const beneath = state.announcements.map((earlier) => ({ ...earlier, reactions: [] }));
  const seenBy = bitsOf(data.seenBy);
  state.announcements = [
    ...beneath,
    { id, seat, by, as, target, slot, answers, depth, asked, card, seenBy, reactions: [] },
  ];
  for (const other of asked) at(state.seats, other).decisions++;
}

export function noteAnswer(state: State, { seat, answer: card }: DataOf<'ReactionGiven'>): void {
  const open = at(state.announcements, state.announcements.length - 1);
  const reactions = card ? [...open.reactions, { seat, card }] : open.reactions;
  state.announcements = state.announcements.with(-1, {
    ...open,
    asked: open.asked.filter((other) => other !== seat),
    reactions,
  });
}

/** What a reaction calls `it`. */
function answeredCard(state: State, move: Announcement | undefined): Handful {
  if (!move || isTheft(move)) return inSlot(state, move?.slot ?? null);
  const card = faceOf(state, move, move.depth);
  return card === null
    ? NOTHING
    : { zone: 'announced', cards: [{ of: null, slot: null, card, isOpen: true }] };
}

export function beginReaction(state: State, data: DataOf<'ReactionPlayed'>): void {
  const { answers = null, target: them = null } = state.announcements.at(-1) ?? {};
  state.announcements = state.announcements.slice(0, -1);
  const it = answeredCard(
    state,
    state.announcements.find(({ id }) => id === answers),
  );
  beginEffect(state, { ...data, ability: 'reaction', victim: null, holdsCard: true }, { answers, them, it });
}

/** An action that is turned on its own player goes on as the other seat's, without what its player had seen. */
export function turnAction(state: State, { id, seat, to }: DataOf<'ActionTurned'>): void {
  const index = (state.announcements.find((each) => each.id === id)?.depth ?? 0) - 1;
  const effect = at(state.effects, index);
  const notes = effect.notes ?? NO_NOTES;
  state.announcements = state.announcements.filter((each) => each.id !== id);
  if (to === effect.seat) {
    const forgotten = { ...notes, them: to, it: NOTHING, given: NOTHING, looked: [], spared: [] };
    state.effects[index] = { ...effect, seat, seats: [to], receiver: null, notes: forgotten };
    return;
  }
  effect.seats = [...new Set(effect.seats.flatMap((each) => (each === seat ? (to ?? []) : each)))];
  effect.notes = {
    ...notes,
    them: notes.them === seat ? (to ?? seat) : notes.them,
    spared: [...notes.spared, seat],
  };
}
