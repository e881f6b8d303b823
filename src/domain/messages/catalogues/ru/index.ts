import { cards } from './cards.js';
import { club } from './club.js';
import { decks } from './decks.js';
import { games } from './games.js';
import { notices } from './notices.js';
import { pictures } from './pictures.js';
import { records } from './records.js';
import { service } from './service.js';

/** All that the service says. The web client has `web.ts`, and loads only what it needs of the rest. */
export const catalogue = {
  ...games,
  ...cards,
  ...records,
  ...decks,
  ...service,
  ...notices,
  ...club,
  ...pictures,
};
