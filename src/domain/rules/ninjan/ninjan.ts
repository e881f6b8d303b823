import { dealFaults } from '../deal.js';
import type { Ruleset } from '../ruleset.js';
import { MAX_SEATS } from '../schema.js';
import { advance } from './advance.js';
import { DECK, nameOf, suitOf, valueOf, victimOf, type Card } from './cards.js';
import { leave, makeMove, start } from './decide.js';
import { close, evolve } from './evolve.js';
import { facts } from './facts.js';
import { movements } from './movements.js';
import { decisionsPut, legalMoves, waitingFor } from './moves.js';
import { label, narrate, prompt } from './narration.js';
import { followOrder } from './orders.js';
import { redeal } from './redeal.js';
import {
  cardSchema,
  eventSchemas,
  moveSchemas,
  optionsSchema,
  orderSchema,
  tableSchema,
  type NinjanCard,
} from './schemas.js';
import { clone, initial, scores, type NinjanTypes } from './state.js';
import { redact, view } from './view.js';

function describeCard(id: Card): NinjanCard {
  const suit = suitOf(id);
  const value = valueOf(id);
  const text = `Captures a pile with ${victimOf(suit)} on top. Scores ${value} when it is captured.`;
  return { ruleset: 'ninjan', id, name: nameOf(id), copies: 1, text, suit, value };
}

export const ninjan: Ruleset<NinjanTypes> = {
  id: 'ninjan',
  version: 1,
  name: 'Ninjan',
  designers: '6jizo',
  summary: 'Everyone picks a card in secret, then captures piles by rock-paper-scissors, for nine rounds.',
  seats: { min: 2, max: MAX_SEATS },
  schemas: {
    options: optionsSchema,
    moves: moveSchemas,
    events: eventSchemas,
    table: tableSchema,
    card: cardSchema,
  },
  decks: null,
  orders: { schema: orderSchema, choose: followOrder },
  facts,
  faults: (setup) => dealFaults(DECK, setup.deal),
  cards: () => DECK.map(describeCard),
  initial,
  evolve,
  close,
  clone,
  start,
  decide: (play, seat, move) => makeMove(play, seat, move, false),
  leave,
  advance,
  waitingFor,
  decisionsPut,
  legalMoves,
  scores,
  view,
  prompt,
  label,
  redact,
  narrate,
  movements,
  redeal,
};
