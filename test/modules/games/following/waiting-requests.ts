import { Api, refusal } from '../../../support/api.js';
import { eventually } from '../../../support/eventually.js';
import { play, startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';

const held = (server: TestServer, count: number) =>
  eventually(async () => expect(await server.call('waitingRequests')).toBe(count));

/** Seat 0 has picked, so seat 1's pick is what comes next. */
async function halfRound(server: TestServer) {
  const { id, players } = await startGame(server);
  const [me, other] = [players[0]!, players[1]!];
  const { version } = await me.move(id, (await me.view(id)).legalMoves[0]);
  return { id, me, other, version, newer: `/v1/games/${id}?newerThan=${version}&wait=60` };
}

export function waitingRequests(server: TestServer) {
  it('is answered at once if the game is newer, and else by the next move, for every viewer', async () => {
    const { id, me, other, version, newer } = await halfRound(server);
    expect((await me.view(id, `?newerThan=${version - 1}&wait=60`)).version).toBe(version);
    const answers = Promise.all([me.get(newer), server.api.get(newer)]);
    await held(server, 2);

    await other.move(id, (await other.view(id)).legalMoves[0]);

    expect((await answers).map(({ body }) => body)).toEqual([await me.view(id), await server.api.view(id)]);
    await held(server, 0);
  });

  it('gets the view as it is when the wait is over', async () => {
    const { id, me, newer } = await halfRound(server);
    const answer = me.get(newer);
    await held(server, 1);

    await server.call('skipTime', 60_000);

    expect((await answer).body).toEqual(await me.view(id));
  });

  it('for my turn sleeps through turns that its filter leaves out', async () => {
    const players = await server.players(2);
    const answer = players[0]!.get('/v1/me/games?waiting=true&ruleset=ninjan&wait=60');
    await held(server, 1);

    await startGame(server, { ruleset: 'ninjitsu', options: { firstSeat: 0 } }, players);
    await server.runJobs();
    const { id } = await startGame(server, {}, players);

    expect((await answer).body.items).toMatchObject([{ id }]);
  });

  it('for chat is answered by the next message', async () => {
    const { id, me, other } = await halfRound(server);
    const answer = me.get(`/v1/games/${id}/messages?wait=60`);
    await held(server, 1);

    const sent = await other.ok('POST', `/v1/games/${id}/messages`, { text: 'Hello' });

    expect((await answer).body.items).toEqual([sent]);
  });

  it('shows nothing to a token that was revoked meanwhile', async () => {
    const { id, me, other, newer } = await halfRound(server);
    const token = await me.ok('POST', '/v1/me/tokens', { name: 'bot', scope: 'read' });
    const answer = new Api(server, token.token).get(newer);
    await held(server, 1);

    await me.ok('DELETE', `/v1/me/tokens/${token.id}`);
    await other.resign(id);

    expect(refusal(await answer)).toBe('401 unauthenticated');
  });

  it('with an invite ends as a 404 when the private game starts', async () => {
    const [host, guest] = await server.players(2);
    const game = await host!.create({ ruleset: 'ninjan', seats: 2, visibility: 'private' });
    const answer = server.api.get(
      `/v1/games/${game.id}?invite=${game.invite}&newerThan=${game.version}&wait=60`,
    );
    await held(server, 1);

    await guest!.join(game);

    expect(refusal(await answer)).toBe('404 game-not-found');
  });

  it('is let go when its client leaves', async () => {
    const { newer } = await halfRound(server);
    const leaving = new AbortController();
    const answer = fetch(server.url + newer, { signal: leaving.signal });
    await held(server, 1);

    leaving.abort();

    await expect(answer).rejects.toThrow('aborted');
    await held(server, 0);
  });

  it.each([
    ['/v1/games/ID?wait=5', 'Send newerThan'],
    ['/v1/games/ID?wait=5&newerThan=1&at=1', 'Leave out at or wait'],
    ['/v1/games/ID?wait=61&newerThan=1', 'from 0 to 60'],
    ['/v1/me/games?wait=5', 'Send waiting=true'],
  ])('is refused as %s', async (path, advice) => {
    const { id, me } = await halfRound(server);

    const { body } = await me.get(path.replace('ID', id));

    expect(body.errors).toEqual([{ pointer: '/wait', detail: expect.stringContaining(advice) }]);
  });

  it('is answered with the present when the instance stops', async () => {
    const { me, version, newer } = await halfRound(server);
    const answer = me.get(newer);
    await held(server, 1);

    await server.stop();

    expect((await answer).body.version).toBe(version);
  });
}

export function waitingOverInstances([first, second]: readonly [TestServer, TestServer]) {
  it('is woken by a move on the other', async () => {
    const { id, me, other, version, newer } = await halfRound(first);
    const answers = [newer, '/v1/me/games?waiting=true&wait=60'].map((path) => me.at(second).get(path));
    await held(second, 2);

    await other.move(id, (await other.view(id)).legalMoves[0]);
    while (!(await me.view(id)).waitingFor.includes(0))
      await play({ id, players: [me, other] }, { moves: 1 });

    expect((await answers[0]!).body.version).toBeGreaterThan(version);
    expect((await answers[1]!).body.items).toMatchObject([{ id }]);
  });

  it('is woken by the poll when no hint comes', async () => {
    const { id, me, other } = await halfRound(first);
    const answer = me.at(second).get(`/v1/games/${id}/messages?wait=60`);
    await held(second, 1);

    await first.sql(`INSERT INTO messages VALUES ($1, 1, $1, $2, 'unannounced', now())`, [id, other.id]);
    await second.runJobs();

    expect((await answer).body.items).toMatchObject([{ text: 'unannounced' }]);
  });
}
