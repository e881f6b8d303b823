import { z } from 'zod';
import { messageField } from '../../messages/shown-message.js';
import { imageField, seatSchema, streamSchema, type EventOf } from '../schema.js';
import { DECK, MAX_BOUTS, PILES, ROUNDS, SUITS } from './cards.js';

const card = z.enum(DECK).meta({ id: 'NinjanCardId', description: 'A card, as `suit:value`.' });
const suit = z.enum(SUITS).meta({
  id: 'NinjanSuit',
  description: 'Rock beats scissors, scissors beat paper, paper beats rock.',
});
const cards = z.array(card);
const seats = z.array(seatSchema);
const pile = z
  .int()
  .min(0)
  .max(PILES - 1)
  .describe('A pile number, from 0.');
const round = z.int().min(1).max(ROUNDS).describe('The round, from 1.');
const forced = z.boolean().describe('True if this was the only legal move, so that the seat was not asked.');

const dealtHand = z
  .object({
    seat: seatSchema,
    size: z.int().min(0).describe('How many cards the seat got.'),
    cards: cards.optional().describe('In standard order. Only this seat sees them.'),
  })
  .meta({ id: 'NinjanDealtHand' });

const pick = z.object({ seat: seatSchema, card }).meta({ id: 'NinjanRevealedPick' });

const bout = z.object({
  number: z.int().min(1).max(MAX_BOUTS).describe('The bout, from 1.'),
  throws: z
    .array(z.object({ seat: seatSchema, suit }).meta({ id: 'NinjanRevealedThrow' }))
    .describe('By rising seat.'),
  eliminated: seats.describe('The seats that dropped out in this bout, if any did.'),
});

export const optionsSchema = z.strictObject({}).describe('Ninjan has no options.');

export const moveSchemas = {
  pick: z.strictObject({ type: z.literal('pick'), card }).describe('Picks a card of the hand, in secret.'),
  place: z
    .strictObject({ type: z.literal('place'), pile })
    .describe('Captures the pile with the picked card, or stacks the card on it, as the rule says.'),
  throw: z
    .strictObject({ type: z.literal('throw'), suit })
    .describe('Throws a suit, in secret, in the tie-break.'),
};

export const eventSchemas = {
  CardsDealt: z
    .object({
      stream: streamSchema,
      piles: cards.describe('The first card of each pile.'),
      hands: z.array(dealtHand).describe('By seat.'),
    })
    .describe('The piles and the hands were dealt. The other cards stay out of the game.'),
  CardPicked: z
    .object({ seat: seatSchema, card: card.optional().describe('Only this seat sees it.'), forced })
    .describe('A seat picked its card for the round.'),
  PicksRevealed: z
    .object({ round, picks: z.array(pick).describe('In the order in which they are placed.') })
    .describe('All picks were turned up.'),
  PileCaptured: z
    .object({
      seat: seatSchema,
      pile,
      card: card.describe('The played card, which is now the whole pile.'),
      captured: cards.describe('From the bottom up.'),
      points: z.int().describe('The sum of the captured values.'),
      forced,
    })
    .describe('A card beat the top card of a pile, and its owner took the pile.'),
  CardStacked: z
    .object({ seat: seatSchema, pile, card })
    .describe('A card that beat no pile went on top of one.'),
  TiebreakStarted: z
    .object({
      seats: seats.describe('The seats tied for the lead.'),
      score: z.int().describe('Their score.'),
    })
    .describe('The leaders begin to play rock-paper-scissors.'),
  SuitThrown: z
    .object({ seat: seatSchema, suit: suit.optional().describe('Only this seat sees it.') })
    .describe('A seat threw its suit for the bout.'),
  ThrowsRevealed: bout.describe('All throws of a bout were shown.'),
  HandWithdrawn: z
    .object({ seat: seatSchema })
    .describe('A seat that left took its hand, its unplaced pick and its unshown throw out of the game.'),
};

const seatView = z
  .object({
    hand: cards.nullable().describe('In standard order, without the pick. Null where it is hidden.'),
    handSize: z.int().min(0).describe('How many cards the hand holds.'),
    pick: card.nullable().describe('The picked card until it is placed. Null if none, or hidden.'),
    hasPicked: z.boolean().describe('True from the pick until the card is placed.'),
    captured: cards.describe('In the order taken, each pile from the bottom up.'),
    score: z.int().describe('The sum of the captured values.'),
    throw: suit.nullable().describe('The suit thrown in the open bout. Null if none, or hidden.'),
    hasThrown: z.boolean().describe('True once the seat has thrown in the open bout.'),
    left: z.boolean().describe('True if the seat resigned or forfeited.'),
    withdrawn: cards.describe('The cards that it took out of the game by leaving, as far as they were seen.'),
  })
  .meta({ id: 'NinjanSeat' });

const tiebreak = z
  .object({
    seats: seats.describe('The seats that were tied for the lead.'),
    contenders: seats.describe('Those of them that are still in.'),
    bouts: z.array(bout.meta({ id: 'NinjanBout' })).describe('The bouts shown so far.'),
  })
  .meta({ id: 'NinjanTiebreak' });

export const tableSchema = z.object({
  ruleset: z.literal('ninjan'),
  round,
  phase: z.enum(['pick', 'place', 'tiebreak', 'over']).describe('What the seats are doing.'),
  piles: z.array(cards).describe('The three piles, each with its top card last.'),
  pileSums: z.array(z.int()).describe('What each pile is worth.'),
  order: seats.describe('The seats that have yet to place, next first.'),
  placement: z
    .enum(['capture', 'stack'])
    .nullable()
    .describe('What the next card to be placed must do. Null when there is none.'),
  seats: z.array(seatView).describe('By seat.'),
  tiebreak: tiebreak.nullable().describe('Null unless the ninth round ended in a tie for the lead.'),
});

export const cardSchema = z.object({
  ruleset: z.literal('ninjan'),
  id: card,
  name: z.string().describe('The suit and the value, in words.'),
  copies: z.int().min(1).describe('How many the deck holds.'),
  text: z.string().describe('What the card does.'),
  ...messageField,
  ...imageField,
  suit,
  value: z.int().describe('What it scores when captured. Higher cards are placed first.'),
});

export const orderSchema = z
  .strictObject({
    capture: z
      .enum(['ask', 'richest'])
      .default('ask')
      .describe('Which pile to take when the card beats several.'),
    stack: z
      .enum(['ask', 'poorest', 'richest'])
      .default('ask')
      .describe('Which pile to stack on when the card beats none.'),
  })
  .describe('How to place cards without being asked. Of equal piles, the lowest number is taken.');

export type NinjanMove = z.infer<(typeof moveSchemas)[keyof typeof moveSchemas]>;
export type NinjanEvent = EventOf<typeof eventSchemas>;
export type NinjanTable = z.infer<typeof tableSchema>;
export type NinjanCard = z.infer<typeof cardSchema>;
export type NinjanOrder = z.infer<typeof orderSchema>;
export type SeatView = z.infer<typeof seatView>;
export type RevealedPick = z.infer<typeof pick>;
export type Bout = z.infer<typeof bout>;
export type Tiebreak = z.infer<typeof tiebreak>;
