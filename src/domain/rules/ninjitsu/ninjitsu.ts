import { say } from '../../messages/message.js';
import { SILENT } from '../../messages/speech.js';
import { at } from '../lists.js';
import type { Ruleset } from '../ruleset.js';
import { MAX_SEATS } from '../schema.js';
import { advance } from './advance.js';
import { scores } from './collection.js';
import { decide } from './decide.js';
import { cardDefinitions, cardSchema } from './decks/cards.js';
import { deckSchema } from './decks/refusals.js';
import { cardName } from './decks/shipped-names.js';
import { shippedDecks } from './decks/shipped/index.js';
import { eventSchemas } from './events.js';
import { evolve } from './evolve.js';
import { facts } from './facts.js';
import { laterEventSchemas } from './later-events.js';
import { leave } from './leave.js';
import { legalMoves, waitingFor } from './legal-moves.js';
import { movements } from './movements.js';
import { laterMoveSchemas, moveSchemas } from './moves.js';
import { narrate } from './narrate.js';
import { optionsSchema } from './options.js';
import { orders } from './orders.js';
import { label, prompt } from './prompt.js';
import { redact } from './redact.js';
import { redeal } from './redeal.js';
import { faults, laterDeckFaults, start } from './setup.js';
import { clone, initial } from './state.js';
import { tableSchema } from './table.js';
import type { Ninjitsu } from './types.js';
import { view } from './view.js';

export const ninjitsu: Ruleset<Ninjitsu> = {
  id: 'ninjitsu',
  version: 1,
  name: say('ninjitsu.name'),
  firstSeatOption: 'firstSeat',
  designers: 'Peter C. Hayward and Kelly Jo',
  summary: say('ninjitsu.summary'),
  seats: { min: 2, max: MAX_SEATS },
  schemas: {
    options: optionsSchema,
    moves: moveSchemas,
    events: eventSchemas,
    table: tableSchema,
    card: cardSchema,
  },
  decks: { schema: deckSchema, shipped: shippedDecks, named: (options) => options.decks },
  orders: null,
  facts,

  faults: (setup) => [...laterDeckFaults(setup), ...faults(setup)],
  cards: ({ decks }, speech = SILENT) => decks.flatMap((deck) => cardDefinitions(deck, speech)),
  cardNames: ({ decks }) =>
    new Map(decks.flatMap(({ cards }) => cards.map((card) => [card.id, cardName(card)]))),

  initial,
  evolve,
  close(state) {
    state.question = null;
    state.announcements = state.announcements.map((announcement) => ({ ...announcement, asked: [] }));
  },
  clone,

  start,
  decide,
  leave,
  advance,

  waitingFor,
  decisionsPut: (state, seat) => at(state.seats, seat).decisions,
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

/** It also plays decks of language 2. With the others it gives the same events as version 1. */
export const ninjitsuV2: Ruleset<Ninjitsu> = {
  ...ninjitsu,
  version: 2,
  minMatchVersion: 2,
  schemas: {
    ...ninjitsu.schemas,
    moves: { ...moveSchemas, ...laterMoveSchemas },
    events: { ...eventSchemas, ...laterEventSchemas },
  },
  orders,
  faults,
  lapseMove: (state) => (state.question === null ? { type: 'pass' } : null),
};
