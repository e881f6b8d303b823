import { Api } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { play, startGame } from '../../support/games.js';
import { useTwoInstances } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';
import { TestStream } from '../../support/stream.js';

describeWithPostgres('streams over two instances', () => {
  const [first, second] = useTwoInstances();

  it('bring a game that is played on both, with no gap or repeat', async () => {
    const { id, players } = await startGame(first, { seats: 4 });
    const stream = await TestStream.open(players[0]!.at(second), `/v1/games/${id}/stream?after=0`);

    await play({ id, players: players.map((player, seat) => (seat === 3 ? player.at(second) : player)) });

    await stream.untilEnded();
    expect(stream.of('event')).toEqual(await players[0]!.events(id));
    expect(stream.of('view').at(-1)).toEqual(await players[0]!.view(id));
  });

  it('bring turns and chat from the other instance', async () => {
    const players = await first.players(2);
    const turns = await TestStream.open(players[1]!.at(second), '/v1/me/stream');
    const { id } = await startGame(first, {}, players);
    const game = await TestStream.open(players[1]!.at(second), `/v1/games/${id}/stream?chatAfter=0`);

    const message = await players[0]!.ok('POST', `/v1/games/${id}/messages`, { text: 'Hello' });

    await eventually(() => expect(turns.of('turn')).toMatchObject([{ gameId: id, seat: 1 }]));
    await eventually(() => expect(game.of('chat')).toEqual([message]));
    turns.close();
    game.close();
  });

  it('end when their token is revoked, and leave the player’s others open', async () => {
    const table = await startGame(first);
    const owner = table.players[0]!;
    const lent = await owner.ok('POST', '/v1/me/tokens', { name: 'Viewer', scope: 'read' });
    const paths = [`/v1/games/${table.id}/stream`, '/v1/me/stream'];
    const opening = [first, second].flatMap((server) =>
      paths.map((path) => TestStream.open(new Api(server, lent.token), path)),
    );
    const revoked = await Promise.all(opening);
    const kept = await TestStream.open(owner.at(second), paths[0]!);

    await owner.ok('DELETE', `/v1/me/tokens/${lent.id}`);

    for (const stream of revoked) await stream.untilEnded();
    await kept.viewAt((await play(table, { moves: 1 })).version);
    expect(kept.ended).toBe(false);
    kept.close();
  });

  it('find a move by polling when its hint is lost', async () => {
    // LISTEN on another database hears nothing.
    await second.stop();
    await second.start({ DATABASE_LISTEN_URL: process.env.TEST_DATABASE_URL! });
    const table = await startGame(first);
    const stream = await TestStream.open(second.api, `/v1/games/${table.id}/stream?after=0`);
    await stream.viewAt(1);

    await stream.viewAt((await play(table, { moves: 3 })).version);

    expect(stream.of('event')).toEqual(await first.api.events(table.id));
    stream.close();
  });
});
