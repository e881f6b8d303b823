import { SILENT, type Speech } from '../../messages/speech.js';
import type { Viewer } from '../ruleset.js';
import { picksAtOnce } from './decks/compile-steps.js';
import { protectedSlots } from './protection.js';
import { drawSizeOf, isTrapProof, scoreOf, targetOf, visibleScoreOf, worthOf } from './collection.js';
import { stepText } from './decks/text/steps.js';
import { candidates, zoneOf } from './effects/candidates.js';
import { pickedToPass } from './effects/hands.js';
import { countAmong } from './effects/picking.js';
import { seatsToReach } from './effects/task.js';
import { seesHand } from './sight.js';
import {
  hasSeen,
  innermost,
  seatsIn,
  stepOf,
  stepsOf,
  type Effect,
  type Question,
  type Seat,
  type State,
} from './state.js';
import type { EffectTable, Picking, SeatTable, Table } from './table.js';
import { viewLater, viewLaterSeat, viewNotes } from './view-later.js';

/** Whether the viewer sees what only this seat may. */
export function seesAs(viewer: Viewer, seat: number): boolean {
  return viewer === seat || viewer === 'all';
}

function viewSeat(
  state: State,
  { hand, collection, skips, left }: Seat,
  seat: number,
  viewer: Viewer,
): SeatTable {
  const own = seesAs(viewer, seat);
  const guarded = protectedSlots(state, seat);
  const shown = {
    hand: seesHand(state, viewer, seat) ? hand.slice() : null,
    handSize: hand.length,
    collection: collection.map((placed) => {
      const seen = hasSeen(placed, viewer);
      return {
        slot: placed.slot,
        as: placed.as,
        card: seen ? placed.card : null,
        worth: seen ? worthOf(state, seat, placed) : null,
        protected: guarded.includes(placed.slot),
        seenBy: seatsIn(state, placed.seenBy),
      };
    }),
    visibleScore: visibleScoreOf(state, seat),
    score: own ? scoreOf(state, seat) : null,
    target: targetOf(state, seat),
    skips,
    drawSize: drawSizeOf(state, seat),
    trapProof: isTrapProof(state, seat),
    left,
  };
  return state.traits.isFirstLanguage ? shown : { ...shown, ...viewLaterSeat(state, seat) };
}

function viewEffect(state: State, effect: Effect, speech: Speech): EffectTable {
  const { card, ability, seat, victim, holdsCard, step: index, accepted, receiver, pending, played } = effect;
  if (index < 0) return { card, ability, seat, victim, holdsCard, step: null };
  const told = speech.told(stepText(stepOf(state, effect), stepsOf(state, effect)));
  const seats = seatsToReach(state, effect);
  const step = { index, ...told, seats, accepted, receiver, pending: pending?.slice() ?? null, played };
  return { card, ability, seat, victim, holdsCard, step };
}

function viewPicking(state: State, { seat, kind, of }: Question, viewer: Viewer): Picking | null {
  if (kind !== 'slot' && kind !== 'card') return null;
  const effect = innermost(state);
  const step = stepOf(state, effect);
  const [{ verb }, owner, zone] = [step, of ?? effect.seat, zoneOf(step, effect)];
  const isShown =
    (zone !== 'hand' && zone !== 'deck') || seesAs(viewer, seat) || (zone === 'hand' && viewer === of);
  const picked = picksAtOnce(verb) ? pickedToPass(effect, owner) : effect.picked;
  const size =
    (step.level ?? step.half) === null && verb !== 'arrange'
      ? 0
      : candidates(state, step, owner, effect).length;
  return {
    of,
    count: verb === 'swap' ? 2 : verb === 'arrange' ? size - 1 : countAmong(step, effect, size),
    picked: verb === 'swap' ? Number(of !== effect.seat) : picked.length,
    slots: picked.filter((choice) => typeof choice === 'number'),
    cards: isShown ? picked.filter((choice) => typeof choice === 'string') : null,
  };
}

export function viewQuestion(
  state: State,
  question: Question,
  viewer: Viewer,
): NonNullable<Table['question']> {
  const { seat, kind } = question;
  const shown = { seat, kind, picking: viewPicking(state, question, viewer) };
  if (kind === 'name') return { ...shown, naming: stepOf(state, innermost(state)).said.what ?? 'card' };
  if (state.traits.isFirstLanguage || (kind !== 'card' && kind !== 'play')) return shown;
  const zone = zoneOf(stepOf(state, innermost(state)), innermost(state));
  return zone === 'discards' || zone === 'deck' ? { ...shown, offered: zone } : shown;
}

export function view(state: State, viewer: Viewer, speech = SILENT): Table {
  const { question } = state;
  const table: Table = {
    ruleset: 'ninjitsu',
    victory: state.victory,
    turn: state.turn,
    active: state.active,
    deckSize: state.deck.length,
    deck: viewer === 'all' ? state.deck.toReversed() : null,
    discards: state.discards.slice(),
    turnedUp: state.turnedUp,
    seats: state.seats.map((seat, index) => viewSeat(state, seat, index, viewer)),
    effects: state.effects.map((effect) => {
      const shown = viewEffect(state, effect, speech);
      return effect.notes ? { ...shown, notes: viewNotes(effect.notes, effect.seat, viewer) } : shown;
    }),
    question: question && viewQuestion(state, question, viewer),
    nextSlot: state.nextSlot,
    stepsThisTurn: state.stepsThisTurn,
    sprung: state.sprung.slice(),
  };
  return state.traits.isFirstLanguage ? table : { ...table, ...viewLater(state, viewer) };
}
