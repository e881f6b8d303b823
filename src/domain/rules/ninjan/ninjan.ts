import { say } from '../../messages/message.js';
import { SILENT } from '../../messages/speech.js';
import { dealFaults } from '../deal.js';
import type { Ruleset } from '../ruleset.js';
import { MAX_SEATS } from '../schema.js';
import { advance } from './advance.js';
import { CARD_NAMES, describeCard } from './card-words.js';
import { DECK } from './cards.js';
import { leave, makeMove, start } from './decide.js';
import { close, evolve } from './evolve.js';
import { facts } from './facts.js';
import { movements } from './movements.js';
import { decisionsPut, legalMoves, waitingFor } from './moves.js';
import { label, narrate, prompt } from './narration.js';
import { followOrder } from './orders.js';
import { redeal } from './redeal.js';
import { cardSchema, eventSchemas, moveSchemas, optionsSchema, orderSchema, tableSchema } from './schemas.js';
import { clone, initial, scores, type NinjanTypes } from './state.js';
import { redact, view } from './view.js';

export const ninjan: Ruleset<NinjanTypes> = {
  id: 'ninjan',
  version: 1,
  name: say('ninjan.name'),
  designers: '6jizo',
  summary: say('ninjan.summary'),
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
  cards: (_setup, speech = SILENT) => DECK.map((card) => describeCard(card, speech)),
  cardNames: () => CARD_NAMES,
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
