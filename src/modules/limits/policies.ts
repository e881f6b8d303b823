import { type Message, say } from '../../domain/messages/message.js';

/** Open and running games that one player may have a seat in. */
export const MAX_ACTIVE_GAMES = 500;

/** So many requests in a window, which opens with the first. */
export interface Policy {
  /** As the `RateLimit` headers name it. */
  readonly name: string;
  readonly quota: number;
  readonly windowSeconds: number;
  /** What is counted, for the refusal. */
  readonly of: Message;
}

/** Sixty people in one room, each making five requests a second. */
export const ADDRESS: Policy = {
  name: 'address',
  quota: 18_000,
  windowSeconds: 60,
  of: say('counted.ofAddress'),
};

export const TOKEN: Policy = { name: 'token', quota: 3000, windowSeconds: 60, of: say('counted.ofToken') };

/** Each counts its routes together: for a player, whichever token they use, and otherwise for an address. */
export const ROUTE_POLICIES: readonly (Policy & { readonly routes: readonly string[] })[] = [
  {
    name: 'sign-ups',
    quota: 300,
    windowSeconds: 600,
    of: say('counted.signUps'),
    routes: ['POST /v1/players'],
  },
  {
    name: 'codes',
    quota: 120,
    windowSeconds: 60,
    of: say('counted.signIns'),
    routes: ['POST /v1/sign-ins', 'POST /v1/sign-in-links', 'POST /v1/email-confirmations'],
  },
  {
    name: 'consents',
    quota: 120,
    windowSeconds: 60,
    of: say('counted.apps'),
    routes: [
      'POST /v1/apps',
      'POST /v1/me/consents',
      'POST /v1/me/consent-previews',
      'POST /v1/me/consent-refusals',
    ],
  },
  {
    name: 'new-games',
    quota: 1200,
    windowSeconds: 600,
    of: say('counted.games'),
    routes: ['POST /v1/games', 'POST /v1/games/:id/rematch', 'POST /v1/quick-games'],
  },
  {
    name: 'uploads',
    quota: 120,
    windowSeconds: 60,
    of: say('counted.uploads'),
    routes: ['POST /v1/decks', 'POST /v1/audits', 'POST /v1/replays'],
  },
  {
    name: 'histories',
    quota: 600,
    windowSeconds: 60,
    of: say('counted.replays'),
    routes: ['GET /v1/games/:id/replay', 'GET /v1/games/:id/record'],
  },
  {
    name: 'pictures',
    quota: 1200,
    windowSeconds: 60,
    of: say('counted.pictures'),
    routes: ['games/:id/picture', 'games/:id/cards/:card/face', 'decks/:id/cards/:card/face'].flatMap(
      (path) => [`GET /v1/${path}.png`, `GET /v1/${path}.svg`],
    ),
  },
  {
    name: 'analyses',
    quota: 60,
    windowSeconds: 60,
    of: say('counted.reviews'),
    routes: ['GET /v1/games/:id/review', 'GET /v1/me/records', 'GET /v1/feed/records'],
  },
];
