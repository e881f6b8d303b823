import { z } from 'zod';
import { MAX_ABILITY_LENGTH, MAX_COUNT } from '../limits.js';
import {
  anywhere,
  fixedCount,
  gather,
  IN_COLLECTION,
  inPlay,
  open,
  picking,
  pickingLoose,
  PLAYED_AS,
  step,
  tell,
  times,
  timesOrAll,
  to,
  top,
  which,
  whose,
  zones,
} from './step-fields.js';
import { counted, matchingSchema, perFields } from './vocabulary.js';

export const simpleSteps = [
  step('draw', 'The seat draws.', {
    ...whose,
    count: fixedCount,
    ...perFields,
    gather,
    upTo: times.optional().describe('As many cards as bring the hand to this size.'),
  }),
  step('play', 'You play cards, one after the other.', {
    count: fixedCount,
    cards: zones('hand', 'discards', 'deck', 'it').optional(),
    as: z.enum(PLAYED_AS).optional().describe('The only way in which they can be played.'),
    ...perFields,
    ...which,
    top,
    open,
  }),
  step('skip', 'The seat loses its next turn.', whose),
  step('steal', 'Cards are stolen, and their traps fire.', { cards: inPlay, to, ...picking }),
  step('move', 'Cards change collection as they lie.', { cards: inPlay, to, ...picking }),
  step('swap', "One card of yours and one of the seat's change places, or your hands do.", {
    cards: zones(...IN_COLLECTION, 'hand'),
    ...whose,
    count: z.literal('all').optional().describe('All such cards of the two seats change places.'),
    ...which,
  }),
  step('discard', 'Cards go to the discards.', {
    cards: zones(...IN_COLLECTION, 'hand', 'deck', 'it', 'this', 'host'),
    ...pickingLoose,
    gather,
  }),
  step('reveal', 'Secrets are turned up, or other cards are shown to all.', {
    cards: zones('secret', 'hand', 'deck', 'it').optional(),
    ...picking,
    top,
    tell,
  }),
  step('hide', 'Treasures, protected or not, are turned down.', {
    cards: zones('treasure', 'it', 'this', 'host').optional(),
    ...picking,
  }),
  step('peek', "You see the seat's secrets, its hand, or the top of the deck.", {
    cards: zones('secret', 'hand', 'deck'),
    ...whose,
    count: timesOrAll.describe('How many secrets, which you pick. Default: `all`.'),
    top,
  }),
  step('take', 'Cards go to a hand.', { cards: anywhere, to, ...pickingLoose }),
  step('return', "Cards go back to their holder's hand.", {
    cards: inPlay,
    ...picking,
    lock: z.boolean().optional().describe('They cannot be played on that seat’s next turn.'),
  }),
  step('put', 'Cards go on or under the deck.', {
    cards: anywhere,
    where: z.enum(['top', 'bottom']).describe('Where in the deck.'),
    ...pickingLoose,
  }),
  step('place', 'Cards go into a collection without being played.', {
    cards: zones('hand', 'discards', 'deck', 'it', 'this'),
    as: z.enum(['treasure', 'secret', 'curse']).describe('How they lie.'),
    to,
    ...pickingLoose,
  }),
  step('copy', 'You carry out the action of a card, which stays where it is.', {
    cards: zones('treasure', 'permanent', 'face-up', 'discards', 'deck', 'it'),
    ...whose,
    ...which,
    top,
  }),
  step('pick', 'Cards are chosen, for later steps to call `it`.', {
    cards: zones(...IN_COLLECTION, 'discards'),
    ...picking,
    top,
  }),
  step(
    'name',
    'You name a card of the game, a rank or a number of points, for later steps to call `named`.',
    {
      what: z.enum(['card', 'rank', 'points']).optional().describe('What is named. Default: `card`.'),
      like: z.literal('it').optional().describe('Nobody is asked: it is that of `it`.'),
    },
  ),
  step('remember', 'A count is kept, for later steps to call `remembered`.', {
    number: counted,
    matching: matchingSchema.optional(),
    change: z.enum(['add', 'subtract']).optional().describe('It changes the number that was kept before.'),
  }),
  step('roll', 'A die is rolled, for later steps to call `remembered`.', {
    sides: z.int().min(2).max(20).optional().describe('Default: 6.'),
  }),
  step(
    'bid',
    'You and the seats each pick a card of the hand in secret. All are shown, and the best is the `winner`.',
    {
      ...whose,
      wins: z.enum(['highest', 'lowest']).optional().describe('By printed points. Default: `highest`.'),
      keep: z
        .enum(['all', 'winner'])
        .optional()
        .describe('These cards stay in the hands. The others are discarded.'),
    },
  ),
  step('arrange', 'You look at the top of the deck, and put it back in any order.', {
    top: z.int().min(2).max(MAX_COUNT).describe('How many cards.'),
  }),
  step('mark', 'Counters are put on this card, while it is in a collection.', {
    count: fixedCount,
    ...perFields,
    remove: z.boolean().optional().describe('They are taken off instead.'),
  }),
  step('shuffle', 'The deck is shuffled.', {
    cards: z.literal('discards').optional().describe('The discards are shuffled into it.'),
  }),
  step('pass', 'All seats at once pass cards of their choice, from hand to hand.', {
    count: timesOrAll.describe('How many cards, or `all`. Default: 1.'),
    to: z.enum(['next', 'previous', 'left', 'right']).optional().describe('Which way. Default: `next`.'),
  }),
  step('extra-turn', 'The seat takes another turn after this one.', whose),
  step('end-turn', 'The turn in progress has no further move or extra play.', {}),
  step('reverse', 'The order of play is reversed.', {}),
  step('cancel', 'In a reaction: the move that it answers comes to nothing.', {}),
  step('dodge', 'In a reaction with `onYou`: the action passes you by.', {}),
  step('redirect', 'In a reaction with `onYou`: the action hits another seat instead.', {
    of: z
      .enum(['them', 'opponent', 'next', 'previous', 'left', 'right'])
      .describe('Whom it hits. If that is its own player, it goes on as if you had played it on them.'),
  }),
  step('win', 'The seat wins at once.', whose),
  step('lose', 'The seat is out of the game at once.', whose),
] as const;

const simpleStepSchema = z
  .discriminatedUnion('do', simpleSteps)
  .meta({ id: 'NinjitsuSimpleStep', description: 'A step that holds no other steps.' });

/* eslint-disable-next-line @typescript-eslint/no-empty-object-type -- without a name, declarations spell it out at each use */
export interface SimpleStepsSchema extends z.ZodArray<typeof simpleStepSchema> {}

export const simpleStepsSchema: SimpleStepsSchema = z.array(simpleStepSchema).min(1).max(MAX_ABILITY_LENGTH);
