import { z } from 'zod';
import { at } from '../lists.js';
import { seatSchema } from '../schema.js';
import { PLAYED_AS } from './decks/compile.js';
import { cardIdSchema } from './decks/schema.js';
import { candidateCards, candidateSlots, notYetPicked } from './effects/candidates.js';
import { seatsToReach } from './effects/task.js';
import { slotSchema } from './events.js';
import { cardOf, innermost, opponentsOf, stepOf, type Question, type State } from './state.js';

export const moveSchemas = {
  draw: z.strictObject({ type: z.literal('draw') }).describe('Draw two cards, or more with an ability.'),
  play: z
    .strictObject({
      type: z.literal('play'),
      card: cardIdSchema.describe('A card in your hand.'),
      as: z.enum(PLAYED_AS).describe('The way to play it.'),
    })
    .describe('Play a card, on your turn or when an effect says so.'),
  steal: z
    .strictObject({ type: z.literal('steal'), slot: slotSchema })
    .describe("Steal an opponent's secret."),
  claim: z
    .strictObject({ type: z.literal('claim') })
    .describe('Say that you have won, under `victory: claim`.'),
  choose: z
    .strictObject({
      type: z.literal('choose'),
      seat: seatSchema.optional(),
      slot: slotSchema.optional(),
      card: cardIdSchema.optional().describe('A card in your hand or the discards.'),
    })
    .describe('Answer an effect with one of `seat`, `slot` and `card`.'),
  accept: z.strictObject({ type: z.literal('accept') }).describe('Take up a step that you could decline.'),
  decline: z.strictObject({ type: z.literal('decline') }).describe('Pass over a step.'),
};

export type NinjitsuMove = z.infer<(typeof moveSchemas)[keyof typeof moveSchemas]>;
export type ChooseMove = z.infer<typeof moveSchemas.choose>;

function addPlays(state: State, seat: number, moves: NinjitsuMove[]): NinjitsuMove[] {
  let previous = '';
  for (const card of at(state.seats, seat).hand) {
    if (card !== previous) for (const as of cardOf(state, card).ways) moves.push({ type: 'play', card, as });
    previous = card;
  }
  return moves;
}

function turnMoves(state: State, seat: number): NinjitsuMove[] {
  const moves = addPlays(state, seat, [{ type: 'draw' }]);
  for (let other = 0; other < state.seats.length; other++) {
    if (other === seat) continue;
    for (const { slot, as } of at(state.seats, other).collection) {
      if (as === 'secret') moves.push({ type: 'steal', slot });
    }
  }
  if (state.victory === 'claim') moves.push({ type: 'claim' });
  return moves;
}

function picks(state: State, { seat, kind, of }: Question): NinjitsuMove[] {
  const effect = innermost(state);
  const step = stepOf(state, effect);
  if (kind === 'slot') {
    const slots = notYetPicked(candidateSlots(state, step, of ?? seat), effect.picked);
    return slots.map((slot) => ({ type: 'choose', slot }));
  }
  const cards = new Set(notYetPicked(candidateCards(state, step, seat), effect.picked));
  return [...cards].map((card) => ({ type: 'choose', card }));
}

export function legalMoves(state: State, seat: number): NinjitsuMove[] {
  const { question } = state;
  if (question?.seat !== seat) return [];
  switch (question.kind) {
    case 'turn':
      return turnMoves(state, seat);
    case 'play':
      return addPlays(state, seat, []);
    case 'accept':
      return [{ type: 'accept' }, { type: 'decline' }];
    case 'seat':
      return seatsToReach(state, innermost(state)).map((chosen) => ({ type: 'choose', seat: chosen }));
    case 'receiver':
      return opponentsOf(state, seat).map((chosen) => ({ type: 'choose', seat: chosen }));
    case 'slot':
    case 'card':
      return picks(state, question);
  }
}
