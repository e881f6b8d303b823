import type { Json } from '../../support/api.js';
import type { Table } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';

export const AWKWARD_NAMES = [
  'Aiko',
  'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh-Cholmondel',
  'عبد الرحمن بن محمد بن خلدون الحضرمي',
  'שרה 7',
  '<img src=x onerror=alert(1)> 李雷',
];

export const BY_POST = {
  startSeconds: 259_200,
  incrementSeconds: 86_400,
  capSeconds: 604_800,
  onTimeout: 'autoplay',
};

export const awkwardPlayers = (server: TestServer) =>
  Promise.all(AWKWARD_NAMES.map((name) => server.player(name)));

/** Five hands. Seat 0 has cards that ask questions, and seat 1's first secret is a trap. */
export const CROWDED_NINJITSU = {
  ruleset: 'ninjitsu',
  options: { decks: ['academy', 'night-school', 'harbour'], victory: 'claim', firstSeat: 0 },
  clock: BY_POST,
  deal: [
    ...['second-wind', 'shuriken', 'lantern', 'flash-powder'],
    ...['tripwire', 'golden-acorn', 'jade-mask', 'acorn-hoard'],
    ...['lighthouse', 'doubloon', 'sensei', 'cursed-idol'],
    ...['hidden-scroll', 'hidden-scroll', 'caltrops', 'soft-paws'],
    ...['flagship', 'lookout', 'decoy', 'exploding-tag'],
  ],
};

/** Seat 0 draws until it holds 20 cards, while the others lay theirs out. */
export async function fillTable({ id, players }: Table) {
  for (let round = 0; round < 8; round++) {
    for (const [seat, player] of players.entries()) {
      const { legalMoves } = await player.view(id);
      const lay = (as: string, card?: string) =>
        legalMoves.find((move: Json) => move.as === as && (!card || move.card === card));
      const laid =
        lay('secret', 'tripwire') ??
        lay('permanent') ??
        (round % 3 === 1 ? undefined : lay('treasure')) ??
        lay('secret');
      await player.move(id, (seat > 0 && laid) || legalMoves[0]);
    }
  }
}

/** Makes moves, the highest seat first, until seat 0's view is as wanted. */
export async function until(
  table: Table,
  isThere: (view: Json) => boolean,
  choose = (view: Json) => view.legalMoves[0],
) {
  const { id, players } = table;
  for (let view = await players[0]!.view(id); !isThere(view); view = await players[0]!.view(id)) {
    const player = players[view.waitingFor.at(-1)]!;
    await player.move(id, choose(await player.view(id)));
  }
}

const suit = (name: string, values: number[]) => values.map((value) => `${name}:${value}`);

/** If the paper is played first, nothing is ever captured, and it ends 0 to 0. */
export const TIED_NINJAN = {
  deal: [
    ...suit('paper', [1, 2, 3]),
    ...suit('rock', [-6, -5, -4, -3, -2, -1, 1, 2]),
    'paper:9',
    ...suit('rock', [3, 4, 5, 6, 7, 8, 9, 10]),
    'paper:10',
  ],
};
