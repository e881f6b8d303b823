import { range } from '../../dist/domain/rules/lists.js';
import { largestGame } from '../../scripts/largest-game.js';

// The games of the heavy user. `call(path, body, token)` gives the JSON of a request that must succeed.

const LONG_GAME_SEATS = 5;

/** Nobody can win with it. */
const POINTLESS = {
  name: 'Pointless',
  cards: range(3).map((index) => ({ id: `dud-${index}`, name: 'Dud', copies: 20, action: [{ do: 'draw' }] })),
};

const step = {
  do: 'steal',
  cards: 'treasure',
  of: 'opponents',
  to: 'you',
  count: 10,
  by: 'chance',
  atMost: -50,
  may: true,
};
const effects = Array(10).fill({ protects: 'permanent' });
const steps = Array(10).fill(step);
/** 200 cards with the longest names, and as many steps as a card can have. */
const WORDY_DECKS = range(20).map((deck) => ({
  name: `Wordy ${deck}`,
  cards: range(10).map((card) => ({
    id: `card-${deck}-${card}-`.padEnd(32, 'x'),
    name: `${deck} ${card} `.padEnd(80, '巻'),
    points: 1,
    action: steps,
    trap: steps,
    chest: effects,
    permanent: effects,
  })),
}));

async function upload(call, token, decks) {
  const ids = [];
  for (const deck of decks) ids.push((await call('/v1/decks', deck, token)).id);
  return ids;
}

/** The game with the most bytes, played to its limit of events. */
export async function longGame(call, token) {
  const options = { ...largestGame.options, decks: await upload(call, token, largestGame.decks) };
  const terms = { ruleset: 'ninjitsu', seats: LONG_GAME_SEATS, deal: largestGame.deal, options };
  const { id, invite } = await call('/v1/games', terms, token);
  for (const seat of range(LONG_GAME_SEATS - 1)) {
    const guest = await call('/v1/players', { name: `Guest ${seat}` });
    await call(`/v1/games/${id}/seats`, { invite }, guest.token);
  }
  let view = await call(`/v1/games/${id}`, undefined, token);
  while (view.status === 'running') {
    const move = largestGame.choose(view.table, view.legalMoves, view.version);
    view = await call(`/v1/games/${id}/moves`, move, token);
  }
  return view;
}

/** A function that starts a game of these decks against bots, with its host to move. */
async function starter(call, token, decks, bots) {
  const options = { decks: await upload(call, token, decks), firstSeat: 0 };
  return async () => {
    const { id } = await call('/v1/games', { ruleset: 'ninjitsu', seats: bots.length + 1, options }, token);
    for (const bot of bots) await call(`/v1/games/${id}/seats`, { bot }, token);
    return id;
  };
}

export const pointlessGames = (call, token) => starter(call, token, [POINTLESS], Array(4).fill('strong'));
export const wordyGames = (call, token) => starter(call, token, WORDY_DECKS, ['casual']);
export const wordyDeckBytes = Buffer.byteLength(JSON.stringify(WORDY_DECKS));
