import { SILENT, type Speech } from '../../messages/speech.js';
import type { Viewer } from '../ruleset.js';
import { bonusOf, drawSizeOf, isProtected, isTrapProof, scoreOf, targetOf, worthOf } from './collection.js';
import { stepText } from './decks/step-text.js';
import { seatsToReach } from './effects/task.js';
import {
  hasSeen,
  innermost,
  seatsIn,
  stepOf,
  type Effect,
  type Question,
  type Seat,
  type State,
} from './state.js';
import type { EffectTable, Picking, SeatTable, Table } from './table.js';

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
  const guarded = {
    secret: false,
    treasure: isProtected(state, seat, 'treasure'),
    permanent: isProtected(state, seat, 'permanent'),
  };
  const treasures = collection.filter(({ as }) => as === 'treasure');
  return {
    hand: own ? hand.slice() : null,
    handSize: hand.length,
    collection: collection.map((placed) => {
      const seen = hasSeen(placed, viewer);
      return {
        slot: placed.slot,
        as: placed.as,
        card: seen ? placed.card : null,
        worth: seen ? worthOf(state, seat, placed) : null,
        protected: guarded[placed.as],
        seenBy: seatsIn(state, placed.seenBy),
      };
    }),
    visibleScore: treasures.reduce((sum, placed) => sum + worthOf(state, seat, placed), bonusOf(state, seat)),
    score: own ? scoreOf(state, seat) : null,
    target: targetOf(state, seat),
    skips,
    drawSize: drawSizeOf(state, seat),
    trapProof: isTrapProof(state, seat),
    left,
  };
}

function viewEffect(state: State, effect: Effect, speech: Speech): EffectTable {
  const { card, ability, seat, victim, holdsCard, step: index, accepted, receiver, pending, played } = effect;
  if (index < 0) return { card, ability, seat, victim, holdsCard, step: null };
  const told = speech.told(stepText(stepOf(state, effect)));
  const seats = seatsToReach(state, effect);
  const step = { index, ...told, seats, accepted, receiver, pending: pending?.slice() ?? null, played };
  return { card, ability, seat, victim, holdsCard, step };
}

function viewPicking(state: State, { kind, of }: Question, viewer: Viewer): Picking | null {
  if (kind !== 'slot' && kind !== 'card') return null;
  const effect = innermost(state);
  const { verb, count } = stepOf(state, effect);
  const hidden = kind === 'card' && of !== null && !seesAs(viewer, of);
  return {
    of,
    count: verb === 'swap' ? 2 : count,
    picked: verb === 'swap' ? Number(of !== effect.seat) : effect.picked.length,
    slots: effect.picked.filter((choice) => typeof choice === 'number'),
    cards: hidden ? null : effect.picked.filter((choice) => typeof choice === 'string'),
  };
}

export function view(state: State, viewer: Viewer, speech = SILENT): Table {
  const { question } = state;
  return {
    ruleset: 'ninjitsu',
    victory: state.victory,
    turn: state.turn,
    active: state.active,
    deckSize: state.deck.length,
    deck: viewer === 'all' ? state.deck.toReversed() : null,
    discards: state.discards.slice(),
    turnedUp: state.turnedUp,
    seats: state.seats.map((seat, index) => viewSeat(state, seat, index, viewer)),
    effects: state.effects.map((effect) => viewEffect(state, effect, speech)),
    question: question && {
      seat: question.seat,
      kind: question.kind,
      picking: viewPicking(state, question, viewer),
    },
    nextSlot: state.nextSlot,
    stepsThisTurn: state.stepsThisTurn,
    sprung: state.sprung.slice(),
  };
}
