import type { Deck } from '../schema.js';
import { academy } from './academy.js';
import { cuttle } from './cuttle.js';
import { harbour } from './harbour.js';
import { nightSchool } from './night-school.js';

/** Our own designs, not the publisher's cards, and those of a traditional game. */
export const shippedDecks: ReadonlyMap<string, Deck> = new Map([
  ['academy', academy],
  ['night-school', nightSchool],
  ['harbour', harbour],
  ['cuttle', cuttle],
]);
