import type { Play } from '../ruleset.js';
import type { Deck } from './decks/schema.js';
import type { SeenEvent, StoredEvent } from './events.js';
import type { NinjitsuMove } from './moves.js';
import type { Options } from './options.js';
import type { Order } from './orders.js';
import type { State } from './state.js';
import type { Table } from './table.js';

export interface Ninjitsu {
  options: Options;
  deck: Deck;
  state: State;
  move: NinjitsuMove;
  event: StoredEvent;
  seen: SeenEvent;
  table: Table;
  order: Order;
}

export type NinjitsuPlay = Play<Ninjitsu>;
