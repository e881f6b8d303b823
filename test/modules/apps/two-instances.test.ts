import { outcome, TestApp } from '../../support/apps.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { useTwoInstances } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';

describeWithPostgres('over two instances with a PUBLIC_URL', () => {
  const instances = useTwoInstances({ env: { PUBLIC_URL: 'https://cards.example.org' } });
  const [first, second] = instances;

  it('has that URL as its issuer, whichever is asked', async () => {
    const { body } = await second.api.get('/.well-known/oauth-authorization-server');

    expect(body).toMatchObject({
      issuer: 'https://cards.example.org',
      token_endpoint: 'https://cards.example.org/oauth/token',
    });
  });

  it.each(['code', 'refresh token'])(
    'gives one of six who race a %s the tokens, and then ends those',
    async (what) => {
      const player = await first.player();
      const app = await TestApp.of(player);
      const code = await app.codeFor(player);
      const tokens = what === 'code' ? undefined : (await app.exchange(code)).body;
      const racers = [...instances, ...instances, ...instances].map((instance) => app.at(instance));

      const answers = await Promise.all(
        racers.map((racer) => (tokens ? racer.refresh(tokens) : racer.exchange(code))),
      );

      expect(answers.map(outcome).sort()).toEqual(['200 ok', ...Array(5).fill('400 invalid_grant')]);
      const won = answers.find(({ status }) => status === 200)!.body;
      expect([await app.statusesOf(won), await app.at(second).statusesOf(won)]).toEqual([[401], [401]]);
    },
  );

  it('gives a device to one of the players who race for its code', async () => {
    const players = await first.players(4);
    const app = await TestApp.of(players[0]!);
    const { body: device } = await app.post('device', {});

    const answers = await Promise.all(
      players.map((player, index) =>
        player.at(instances[index % 2]!).post('/v1/me/consents', { userCode: device.user_code }),
      ),
    );

    expect(answers.map(({ status }) => status).sort()).toEqual([201, 403, 403, 403]);
    const winner = players[answers.findIndex(({ status }) => status === 201)]!;
    expect((await app.at(second).poll(device)).body.player_id).toBe(winner.id);
  });

  it('tells an app on one of a consent, a turn and a withdrawal on the other', async () => {
    const [player, other] = await first.players(2);
    const app = await TestApp.of(other!);
    const stream = await app.at(second).listen();

    const tokens = await app.tokensFor(player!);
    const { id } = await startGame(first, {}, [player!, other!]);
    await eventually(() => expect(stream.of('turn')).toMatchObject([{ playerId: player!.id, gameId: id }]));
    expect(await app.at(second).statusesOf(tokens)).toEqual([200]);
    await player!.ok('DELETE', `/v1/me/consents/${app.id}`);

    expect(await app.at(second).statusesOf(tokens)).toEqual([401]);
    await eventually(() => expect(stream.of('withdrawal')).toEqual([{ playerId: player!.id }]));
    stream.close();
  });
});
