import { z } from 'zod';

const seat = z.int().min(0);
const cards = z.array(z.string());
const ruleset = z.literal('bundles');
const deckCard = z.strictObject({ id: z.string(), value: z.int().min(1).max(5), copies: z.int().min(1) });
const deckOf = (card) => z.strictObject({ cards: z.array(card) });

export const first = {
  options: z.strictObject({ deck: z.string().default('plain') }),
  deck: deckOf(deckCard),
  moves: { play: z.strictObject({ type: z.literal('play'), cards: cards.min(1) }) },
  events: {
    CardsDealt: z.object({
      stream: z.int(),
      hands: z.array(z.object({ size: z.int(), cards: cards.optional() })),
    }),
    BundleLaid: z.object({ seat, size: z.int(), cards: cards.optional() }),
    BundlesShown: z.object({ bundles: z.array(cards), winners: z.array(seat), points: z.int() }),
    HandDropped: z.object({ seat }),
  },
  table: z
    .object({
      ruleset,
      seats: z.array(z.object({ size: z.int(), hand: cards.nullable(), laid: z.int(), score: z.int() })),
    })
    .meta({ id: 'BundlesTable' }),
  card: z.object({ ruleset, id: z.string(), name: z.string(), copies: z.int(), text: z.string() }),
};

/** It has one more option, field of a move, type of move, event, field of the table, and larger cards. */
export const second = {
  ...first,
  options: first.options.extend({ stake: z.int().min(1).default(1) }),
  deck: deckOf(deckCard.extend({ value: z.int().min(1).max(9) })),
  moves: {
    play: first.moves.play.extend({ bet: z.strictObject({ points: z.int() }).optional() }),
    fold: z.strictObject({ type: z.literal('fold') }),
  },
  events: { ...first.events, StakeRaised: z.object({ seat, points: z.int() }) },
  table: first.table.extend({ stake: z.int() }),
};
