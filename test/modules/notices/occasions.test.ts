import { DECK } from '../../../src/domain/rules/ninjan/cards.js';
import type { Json, Player } from '../../support/api.js';
import { play, startGame } from '../../support/games.js';
import { addChannel, deliver, deliveriesOf, moveOnce, TO_LOOPBACK, verified } from '../../support/notices.js';
import { useReceiver } from '../../support/receiver.js';
import { useServer } from '../../support/server.js';
import { TestStream } from '../../support/stream.js';
import { DAY, HOUR, MINUTE, SECOND, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
const endpoint = useReceiver();
const server = useServer({ clock, env: TO_LOOPBACK });
afterEach(() => server.sql('DELETE FROM channels'));

const bankOf = (ms: number) => ({
  clock: { startSeconds: ms / SECOND, incrementSeconds: 0, capSeconds: ms / SECOND, onTimeout: 'forfeit' },
});

/** Aiko, who has a webhook, against Ben. */
async function duel(choices: object = {}, game: object = {}) {
  const [aiko, ben] = await Promise.all([server.player('Aiko'), server.player('Ben')]);
  const hook = endpoint();
  const channel = await addChannel(aiko, hook, choices);
  return { aiko, ben, hook, channel, ...(await startGame(server, game, [aiko, ben])) };
}

it('tells of the start, a turn and the end, with a stream open, each with a link and a receipt', async () => {
  const { id, aiko, ben, hook, channel } = await duel();
  const stream = await TestStream.open(aiko, `/v1/games/${id}/stream`);
  await deliver(server);
  await ben.resign(id);
  await deliver(server);
  stream.close();

  const notices = hook.received.map((request) => verified(request, channel.secret, clock.now));
  expect(notices.map(({ type, data }) => `${type}: ${data.title}`)).toEqual([
    'game.started: Ninjan has started for Aiko and Ben',
    'game.turn: Aiko, it is your turn in Ninjan against Ben',
    'game.ended: Ninjan is over for Aiko and Ben',
  ]);
  expect(notices[2].data).toMatchObject({
    url: `${server.url}/games/${id}`,
    players: [{ seat: 0, playerId: aiko.id, name: 'Aiko', deadline: null }],
    game: { id, status: 'finished', result: { winners: [0] } },
    receipt: await aiko.ok('GET', `/v1/games/${id}/receipt`),
  });
});

it('says what happened since the player last moved, in a spectator’s words', async () => {
  const { id, aiko, ben, hook } = await duel({ notices: ['game.turn'], quietSeconds: 0 });
  const { version } = await aiko.view(id);
  await moveOnce(aiko, id);
  while (!(await ben.view(id)).waitingFor.includes(0)) await moveOnce(ben, id);

  await deliver(server);

  const told = (events: Json[]) =>
    events.slice(version).map(({ seq, at, type, text }) => ({ seq, at, type, text }));
  expect(hook.bodies.map(({ data }) => data.events)).toEqual([told(await server.api.events(id))]);
  expect(hook.bodies[0].data.events).not.toEqual(told(await aiko.events(id)));
});

it('tells a turn once, whatever else happens while it is open', async () => {
  const { id, ben, hook } = await duel({ notices: ['game.turn'] });
  await deliver(server);
  await moveOnce(ben, id);
  await deliver(server, HOUR);

  expect(hook.types).toEqual(['game.turn']);
});

it('gives one notice for ten quick turns, and another when the player walks away', async () => {
  // Aiko's rocks beat nothing, so no placement is made for her, and she has turns enough.
  const deal = DECK.filter((card) => !card.startsWith('scissors'));
  const { id, aiko, ben, hook } = await duel({ notices: ['game.turn'] }, { deal });
  const untilAikosTurn = async () => {
    while (!(await ben.view(id)).waitingFor.includes(0)) await moveOnce(ben, id);
  };
  for (let turn = 0; turn < 10; turn++) {
    await untilAikosTurn();
    await deliver(server, 20 * SECOND);
    await moveOnce(aiko, id);
  }
  await untilAikosTurn();
  await deliver(server, 59 * SECOND);
  expect(hook.received).toHaveLength(1);

  await deliver(server, SECOND);
  expect(hook.received).toHaveLength(2);
});

it('gives none for a turn that a standing order answers', async () => {
  const { id, aiko, ben, hook } = await duel({ notices: ['game.turn'], quietSeconds: 0 });
  await aiko.ok('PUT', `/v1/games/${id}/standing-order`, { capture: 'richest', stack: 'poorest' });
  const ordered = async () => (await aiko.events(id)).some((event) => event.cause?.by === 'standing-order');
  let picks = 0;
  await deliver(server);

  while (!(await ordered())) {
    const { waitingFor } = await aiko.view(id);
    if (waitingFor[0] === 0) picks++;
    await moveOnce(waitingFor[0] === 0 ? aiko : ben, id);
    await deliver(server);
  }

  const open = (await aiko.view(id)).legalMoves.slice(0, 1);
  expect(open.filter((move: Json) => move.type !== 'pick')).toEqual([]);
  expect(hook.received).toHaveLength(picks + open.length);
});

it.each([
  ['a quarter of a short bank', bankOf(4 * HOUR), 4 * HOUR, HOUR, '60 minutes'],
  ['a day of a long bank', bankOf(10 * DAY), 10 * DAY, DAY, '24 hours'],
  ['a day of an untimed game’s week', {}, 7 * DAY, DAY, '24 hours'],
])('warns once, when %s is left', async (_what, game, bank, lead, left) => {
  const deadline = clock.iso(bank);
  const { hook } = await duel({ notices: ['game.deadline'] }, game);
  await deliver(server, bank - lead - SECOND);
  expect(hook.received).toEqual([]);

  await deliver(server, SECOND);
  await deliver(server, lead / 2);

  const title = `Aiko, you have ${left} left to move in Ninjan against Ben`;
  expect(hook.bodies).toMatchObject([{ type: 'game.deadline', data: { title, players: [{ deadline }] } }]);
});

it('warns nobody who has moved, or who plays in minutes', async () => {
  const moved = await duel({ notices: ['game.deadline'] }, bankOf(4 * HOUR));
  const blitz = await duel({ notices: ['game.deadline'] }, bankOf(5 * MINUTE));
  await deliver(server);
  expect(await deliveriesOf(moved.aiko, moved.channel)).toMatchObject([{ status: 'pending', attempts: 0 }]);
  await moveOnce(moved.aiko, moved.id);

  await deliver(server, 4 * MINUTE);
  await deliver(server, 3 * HOUR);

  expect([...moved.hook.received, ...blitz.hook.received]).toEqual([]);
  expect(await deliveriesOf(moved.aiko, moved.channel)).toEqual([]);
});

it('moves a warning by the length of an outage', async () => {
  const deadline = clock.iso(4 * DAY + 84 * HOUR);
  const { hook } = await duel({ notices: ['game.deadline'] }, bankOf(4 * DAY));
  await deliver(server);

  await clock.outage(84 * HOUR);
  await deliver(server, 0);
  await deliver(server);
  expect(hook.received).toEqual([]);

  await deliver(server, 3 * DAY);
  expect(hook.bodies).toMatchObject([{ data: { players: [{ deadline }] } }]);
});

it('keeps a turn and its warning for the end of a holiday, even an early one', async () => {
  const { id, aiko, ben, hook } = await duel({ notices: ['game.turn', 'game.deadline'] }, bankOf(4 * DAY));
  await moveOnce(ben, id);
  await aiko.ok('POST', '/v1/me/holiday', { days: 10 });
  await deliver(server, 5 * DAY);
  expect(hook.types).toEqual([]);

  await aiko.ok('DELETE', '/v1/me/holiday');
  await deliver(server);
  expect(hook.types).toEqual(['game.turn']);
  await deliver(server, 3 * DAY);
  expect(hook.types).toEqual(['game.turn', 'game.deadline']);
});

it('tells a new channel of open turns, but not of starts and ends that are past', async () => {
  const running = await startGame(server);
  const ended = await startGame(server, {}, running.players);
  await ended.players[1]!.resign(ended.id);
  await deliver(server);
  const hook = endpoint();

  await addChannel(running.players[0]!, hook);
  await deliver(server);

  expect(hook.bodies).toMatchObject([{ type: 'game.turn', data: { game: { id: running.id } } }]);
});

it('tells of a kept seat in a rematch, and of its cancellation to those who sat down', async () => {
  const { id, aiko, ben, hook } = await duel({ notices: ['game.rematch'] });
  const bens = endpoint();
  await ben.resign(id);
  await deliver(server);
  await addChannel(ben, bens);

  const rematch = await ben.ok('POST', `/v1/games/${id}/rematch`);
  await deliver(server);
  await ben.resign(rematch.id);
  await deliver(server);

  const title = 'A seat is kept for you in a rematch of Ninjan against Ben';
  expect(hook.bodies).toMatchObject([
    { data: { title, game: { id: rematch.id }, players: [{ playerId: aiko.id }] } },
  ]);
  expect(bens.bodies).toMatchObject([
    { type: 'game.ended', data: { title: 'Ninjan was cancelled for Ben' } },
  ]);
});

it('tells a group once for a round of picks, and forgets its channel 30 days after the end', async () => {
  const table = await startGame(server, { seats: 3 });
  const [host, second] = table.players as [Player, Player];
  const hook = endpoint();
  const path = `/v1/games/${table.id}/channel`;
  await host.ok('PUT', path, { kind: 'webhook', url: hook.url, quietSeconds: 0 });
  await deliver(server);
  await moveOnce(second, table.id);
  await deliver(server);
  await play(table);
  await deliver(server);

  expect(hook.types).toEqual(['game.started', 'game.turn', 'game.ended']);
  expect(hook.bodies[1].data.title).toBe('Player 0, Player 1 and Player 2, it is your turn in Ninjan');
  await clock.advance(29 * DAY);
  expect((await host.get(path)).status).toBe(200);
  await clock.advance(DAY);
  expect((await host.get(path)).status).toBe(404);
});

it('clears the backlog of games that nobody listens to, page by page, without reading them', async () => {
  const { id } = await startGame(server);
  const backlog = () => server.sql("SELECT game_id FROM projection_backlog WHERE projection = 'notices'");
  // There are no such games, so reading one would fail and leave its row.
  await server.sql(
    "INSERT INTO projection_backlog SELECT md5(n::text)::uuid, 'notices', 1, 0, $1 FROM generate_series(1, 1200) AS n",
    [clock.iso(-MINUTE)],
  );

  await server.runJobs();
  expect(await backlog()).toContainEqual({ game_id: id });
  await deliver(server);

  expect(await backlog()).toEqual([]);
});
