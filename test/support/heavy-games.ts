import { range } from '../../src/domain/rules/lists.js';
import type { Json } from './api.js';
import { startGame } from './games.js';
import type { TestServer } from './server.js';

/** Nobody can win with it, so a game lasts until its limits. */
export const POINTLESS_DECK = {
  name: 'Pointless',
  cards: range(3).map((index) => ({
    id: `dud-${index}`,
    name: 'Dud',
    copies: 20,
    action: [{ do: 'draw' }],
  })),
};

const look = { do: 'peek', cards: 'hand' };

/** Its events are as large as any: each card fills the hands, and looks at one again and again. */
const LOOKING_DECK = {
  name: 'Looking',
  cards: range(200).map((index) => ({
    id: `look-${index}-`.padEnd(32, 'x'),
    name: `Look ${index} `.padEnd(80, 'я'),
    action: [{ do: 'draw', of: 'everyone', count: 10 }, ...Array(9).fill(look)],
  })),
};

/** A running game of two with at least so many events, most of them large, and each view that seat 0 had. */
export async function heavyGame(server: TestServer, events: number) {
  const players = await server.players(2);
  const deck = await players[0]!.ok('POST', '/v1/decks', LOOKING_DECK);
  const { id } = await startGame(server, { ruleset: 'ninjitsu', options: { decks: [deck.id] } }, players);
  const views: Json[] = [await players[0]!.view(id)];
  while (views.at(-1).version < events) {
    const mover = players[views.at(-1).waitingFor[0]]!;
    const { legalMoves } = await mover.view(id);
    await mover.move(id, legalMoves.find((move: Json) => move.as === 'action') ?? legalMoves[0]);
    views.push(await players[0]!.view(id));
  }
  return { id, players, views };
}
