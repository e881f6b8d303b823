import { type Json, type Player, refusal } from '../../support/api.js';
import type { TestServer } from '../../support/server.js';
import { HOUR, MINUTE, type TestClock } from '../../support/test-clock.js';

const GAME = { ruleset: 'ninjan', seats: 4 };

export function idempotency(server: TestServer, clock: TestClock) {
  let host: Player;
  beforeEach(async () => void (host = await server.player()));

  const create = (key: string, body: unknown = GAME, player = host) =>
    player.post('/v1/games', body, { 'idempotency-key': key });
  const addBot = (id: string, key: string) =>
    host.post(`/v1/games/${id}/seats`, { bot: 'random' }, { 'idempotency-key': key });
  const bots = (view: Json) => view.seats.filter((seat: Json) => seat.bot).length;
  /** What an instance leaves behind that dies between the commit and the answer. */
  const loseAnswers = () =>
    server.sql('UPDATE idempotency_keys SET answer = NULL WHERE player_id = $1', [host.id]);

  it('gives the first answer again, to a quoted key and a body in another order too', async () => {
    const first = await create('k');
    await addBot(first.body.id, 'other');

    const again = await create('"k"', '{ "seats": 4, "ruleset": "ninjan" }');

    expect([again.status, again.text]).toEqual([201, first.text]);
    expect((await host.ok('GET', '/v1/me/games')).items).toHaveLength(1);
  });

  it('refuses a number too large to hold, wherever it stands', async () => {
    const reply = await create('k', '{"ruleset": "ninjitsu", "seats": 2, "options": {"firstSeat": -1e999}}');

    expect([refusal(reply), reply.body.errors[0].pointer]).toEqual([
      '400 invalid-request',
      '/options/firstSeat',
    ]);
  });

  it('refuses another body under a used key', async () => {
    await create('k');

    expect(refusal(await create('k', { ...GAME, seats: 3 }))).toBe('422 idempotency-key-reused');
  });

  it('keeps the keys of each player, route and game apart', async () => {
    const [mine, theirs, second] = [
      await create('k'),
      await create('k', GAME, await server.player()),
      await create('2'),
    ];

    expect(theirs.body.id).not.toBe(mine.body.id);
    for (const { body } of [mine, second])
      expect((await addBot(body.id, 'k')).body).toMatchObject({ id: body.id, version: 3 });
  });

  it('lets a refused request be mended under its key', async () => {
    expect(refusal(await create('k', { ...GAME, deal: ['joker'] }))).toBe('400 invalid-terms');

    expect((await create('k')).status).toBe(201);
  });

  it('finds what an unanswered attempt made, once that attempt must be dead', async () => {
    const { id } = (await create('game')).body;
    await addBot(id, 'bot');
    await loseAnswers();

    expect(refusal(await create('game'))).toBe('409 idempotency-key-in-use');
    await clock.advance(MINUTE, { runJobs: false });

    expect((await create('game')).body.id).toBe(id);
    expect(bots((await addBot(id, 'bot')).body)).toBe(1);
    expect(bots((await addBot(id, 'another bot')).body)).toBe(2);
  });

  it('brings back no name that has been erased, and stores none', async () => {
    const leaver = await server.player('Forget Me');
    const { id, invite } = await leaver.create(GAME);
    const join = () => host.post(`/v1/games/${id}/seats`, { invite }, { 'idempotency-key': 'k' });
    const first = await join();

    await leaver.ok('DELETE', '/v1/me');

    expect(first.text).toContain('Forget Me');
    expect((await join()).text).toBe(first.text.replace('Forget Me', 'Erased player'));
    expect(await server.sql("SELECT 1 FROM idempotency_keys WHERE answer LIKE '%Forget%'")).toEqual([]);
  });

  it('remembers a key for a day', async () => {
    const { id } = (await create('k')).body;

    await clock.advance(23 * HOUR);
    expect((await create('k')).body.id).toBe(id);
    await clock.advance(2 * HOUR);
    expect((await create('k')).body.id).not.toBe(id);
  });

  it.each(['', 'é', 'k'.repeat(256)])(
    'refuses a key that is empty, not ASCII or too long (%#)',
    async (key) => {
      const reply = await create(key);

      expect([refusal(reply), reply.body.errors[0].pointer]).toEqual([
        '400 invalid-request',
        '/Idempotency-Key',
      ]);
    },
  );
}
