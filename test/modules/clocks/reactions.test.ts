import type { Json } from '../../support/api.js';
import { auditFailure, clockOf, dataOf } from '../../support/clocks.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { useServer } from '../../support/server.js';
import { DAY, HOUR, MINUTE, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
const server = useServer({ clock });

const cards = (...ranks: (string | number)[]) => ranks.map((rank) => `cuttle-${rank}`);
const FIVE = { type: 'play', card: 'cuttle-5', as: 'action' };
const [TWO, PASS] = [{ type: 'react', card: 'cuttle-2' }, { type: 'pass' }];

/** Seats 0 to 2 hold a two, and seat 3 none. */
function table(terms: object = {}) {
  const deal = cards(5, 2, 10, 10, 2, 3, 3, 3, 2, 4, 4, 4, 6, 6, 6, 7);
  return startGame(server, {
    ruleset: 'ninjitsu',
    seats: 4,
    options: { decks: ['cuttle'], firstSeat: 0 },
    deal,
    ...terms,
  });
}

const chainOf = ({ table: { announcements }, waitingFor }: Json) => [
  announcements.map(({ seat }: Json) => seat),
  waitingFor,
];

it('rests in a chain of reactions across a restart, a timeout and a resignation', async () => {
  const { id, players } = await table({ clock: clockOf(HOUR, 4 * MINUTE, 'forfeit') });
  const [first, second, third, last] = players;
  await first.move(id, FIVE);
  for (const [player, move] of [
    [third, TWO],
    [second, TWO],
    [last, PASS],
    [first, TWO],
  ])
    await player.move(id, move);
  const before = await Promise.all(players.map((player) => player.view(id)));
  expect(before.map(chainOf)).toEqual(
    Array(4).fill([
      [0, 1],
      [2, 3],
    ]),
  );

  await server.restart('SIGKILL');
  expect(await Promise.all(players.map((player) => player.view(id)))).toEqual(before);

  await clock.advance(MINUTE - 1);
  expect((await first.view(id)).waitingFor).toEqual([2, 3]);
  await clock.advance(1);
  const lapsed = await first.view(id);
  expect(chainOf(lapsed)).toEqual([
    [0, 1, 0],
    [1, 2, 3],
  ]);
  expect(await dataOf(first, id, 'TimeRanOut')).toEqual([]);

  await third.move(id, TWO);
  await third.resign(id);
  await server.restart();
  expect(chainOf(await first.view(id))).toEqual([
    [0, 1, 0],
    [1, 3],
  ]);
  await clock.advance(MINUTE);

  const { prompt, seats } = await first.view(id);
  expect(prompt.card).toBe('cuttle-5');
  expect([seats[1].bankSeconds, seats[3].bankSeconds]).toEqual([3600, 3600]);
  for (const player of [second, last]) await player.resign(id);
  expect(await auditFailure(first, id)).toBeNull();
});

it('passes for a seat after a day in an untimed game', async () => {
  const { id, players } = await table();
  await players[0].move(id, FIVE);

  await clock.advance(DAY - 1);
  expect((await players[0].view(id)).waitingFor).toEqual([1, 2, 3]);
  await clock.advance(1);
  expect((await players[0].view(id)).waitingFor).toEqual([0]);
});

it('follows the standing orders `never` and `when-able`', async () => {
  const { id, players } = await table();
  for (const [seat, react] of [
    [1, 'never'],
    [2, 'when-able'],
    [3, 'when-able'],
  ])
    await players[seat].ok('PUT', `/v1/games/${id}/standing-order`, { react });

  expect((await players[0].move(id, FIVE)).waitingFor).toEqual([2]);
});

it.each(['casual', 'strong'])('has a %s bot answer, and play the game to its end', async (bot) => {
  const host = await server.player();
  const { id } = await host.create({
    ruleset: 'ninjitsu',
    seats: 2,
    options: { decks: ['cuttle'], firstSeat: 0 },
    deal: cards(5, 10, 10, 10, 2),
  });
  await host.join({ id }, { bot });
  await host.move(id, FIVE);

  await eventually(async () => {
    const { status, legalMoves } = await host.view(id);
    if (legalMoves.length > 0) await host.move(id, legalMoves[0]);
    expect(status).toBe('finished');
  });

  expect(await dataOf(host, id, 'ReactionGiven')).toContainEqual(expect.objectContaining({ seat: 1 }));
  expect(await auditFailure(host, id)).toBeNull();
});
