import { type Json, type Player, refusal } from '../../support/api.js';
import { gameWithBots } from '../../support/bots.js';
import { auditFailure, clockOf } from '../../support/clocks.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { useServer } from '../../support/server.js';
import { HOUR, MINUTE, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
// A command in a process of its own runs on the real time.
clock.now = Date.now();
const server = useServer({ clock });

/** Ends and audits the game. For each command of these types, gives its sender and its first event's reason. */
async function commandsIn(gameId: string, host: Player, ...types: string[]) {
  if (['open', 'running'].includes((await server.api.view(gameId)).status)) await host.resign(gameId);
  expect(await auditFailure(server.api, gameId)).toBeNull();
  const events = await server.api.events(gameId, '&as=all');
  return events
    .filter(({ cause }) => types.includes(cause?.command.type))
    .map(({ cause, data }: Json) => [cause.by, data.reason ?? data.removed].join(' ').trim());
}

/** A lobby in which the leaver is a guest, one that they host, and a running game. */
async function gamesOf(leaver: Player, friend: Player, matchVersion: number) {
  const terms = { ruleset: 'ninjan', seats: 3, matchVersion };
  const [joined, hosted] = [await friend.create(terms), await leaver.create(terms)];
  await leaver.join(joined);
  const running = await startGame(server, { matchVersion }, [leaver, friend]);
  return async () => [
    (await commandsIn(joined.id, friend, 'free-seat'))[0],
    ...(await commandsIn(hosted.id, friend, 'cancel')),
    ...(await commandsIn(running.id, friend, 'resign')),
  ];
}

it('names the operator for a ban, from version 2 in a lobby too', async () => {
  const [leaver, friend] = (await server.players(2)) as [Player, Player];
  const [first, second] = [await gamesOf(leaver, friend, 1), await gamesOf(leaver, friend, 2)];

  expect((await server.cli('player', 'ban', leaver.id)).code).toBe(0);

  expect(await first()).toEqual(['player false', 'operator operator', 'operator resigned']);
  expect(await second()).toEqual(['operator true', 'operator operator', 'operator removed']);
});

it('names an erasure from version 2', async () => {
  const [leaver, friend] = (await server.players(2)) as [Player, Player];
  const [first, second] = [await gamesOf(leaver, friend, 1), await gamesOf(leaver, friend, 2)];

  await leaver.ok('DELETE', '/v1/me');

  expect(await first()).toEqual(['player false', 'player host', 'player resigned']);
  expect(await second()).toEqual(['erasure true', 'erasure host-erased', 'erasure removed']);
});

describe.each([
  { matchVersion: 1, holiday: 'player', rematch: 'player', ending: { status: 'finished' } },
  { matchVersion: 2, holiday: 'holiday', rematch: 'rematch', ending: { cancellation: 'all-forfeited' } },
])('in match version $matchVersion', ({ matchVersion, holiday, rematch, ending }) => {
  it(`a holiday starts and ends by ${holiday}`, async () => {
    const { id, players } = await startGame(server, { matchVersion });

    const { until } = await players[1]!.ok('POST', '/v1/me/holiday', { days: 2 });
    expect((await server.api.view(id)).seats[1].holidayUntil).toBe(until);
    await players[1]!.ok('DELETE', '/v1/me/holiday');

    expect(await commandsIn(id, players[0]!, 'holiday')).toEqual([holiday, holiday]);
  });

  it(`a rematch keeps the version, and seats its bots by ${rematch}`, async () => {
    const host = await server.player();
    const id = await gameWithBots(host, 'ninjan', ['random'], { matchVersion, seats: 3 });
    await host.join({ id }, { bot: 'random' });
    await host.resign(id);
    await eventually(async () => expect((await host.view(id)).status).toBe('finished'));

    const next = await host.ok('POST', `/v1/games/${id}/rematch`, {});

    expect(next.matchVersion).toBe(matchVersion);
    expect(await commandsIn(next.id, host, 'join')).toEqual([rematch]);
  });

  it(`a game in which nobody moves ends with ${JSON.stringify(ending)}`, async () => {
    const { id } = await startGame(server, { matchVersion, clock: clockOf(MINUTE, 0, 'forfeit') });

    await clock.advance(HOUR);

    expect(await server.api.view(id)).toMatchObject(ending);
    expect(await auditFailure(server.api, id)).toBeNull();
  });
});

it('gives the lowest versions unless asked, and refuses one that it does not have', async () => {
  const host = await server.player();
  const create = (more: object) => host.post('/v1/games', { ruleset: 'ninjan', seats: 2, ...more });

  expect((await create({ matchVersion: null })).body).toMatchObject({ rulesVersion: 1, matchVersion: 1 });
  for (const field of ['matchVersion', 'rulesVersion']) {
    for (const value of [0, 99, 1.5, '2']) {
      const reply = await create({ [field]: value });
      expect([refusal(reply), reply.body.errors[0].pointer]).toEqual(['400 invalid-request', `/${field}`]);
    }
  }
});
