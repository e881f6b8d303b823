import { range } from '../../../../src/domain/rules/lists.js';
import { play, RULESETS, startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { TestSocket } from '../../../support/socket.js';

export function following(server: TestServer) {
  it.each(RULESETS)(
    'of %s sends every event, and the views of its mode, as REST shows them',
    async (ruleset) => {
      const table = await startGame(server, { ruleset, seats: 3 });
      const [{ id }, player] = [table, table.players[1]!];
      const [always, decisions, spectator] = await Promise.all(
        [player, player, server.api].map((api) => TestSocket.open(api)),
      );
      await always!.follow(id, { after: 0 });
      await decisions!.follow(id, { after: 2, views: 'decisions' });
      await spectator!.follow(id, { after: 0, views: 'decisions' });

      const { version } = await play(table);
      await Promise.all([always!, decisions!, spectator!].map((socket) => socket.reach(id, version)));

      const views = always!.updates(id).map(({ view }) => view);
      const isNew = (index: number) =>
        views[index].legalMoves.length > 0 &&
        JSON.stringify(views[index].legalMoves) !== JSON.stringify(views[index - 1].legalMoves);
      const shown = (socket: TestSocket) => socket.updates(id).flatMap(({ view }) => view ?? []);
      expect(always!.events(id)).toEqual(await player.events(id));
      expect(decisions!.events(id)).toEqual(always!.events(id).slice(2));
      expect(spectator!.events(id)).toEqual(await server.api.events(id));
      expect(views.at(-1)).toEqual(await player.view(id));
      expect(shown(decisions!)).toEqual(
        views.filter((view, index) => index === 0 || view.version === version || isNew(index)),
      );
      expect(shown(spectator!).map(({ status }) => status)).toEqual(['running', 'finished']);
      expect(decisions!.updates(id)).toMatchObject(
        views.map(({ version, status, waitingFor }) => ({ version, status, waitingFor })),
      );
    },
  );

  it('shows a view when a decision is taken away from its follower', async () => {
    const { id, players } = await startGame(server, { seats: 3 });
    const socket = await TestSocket.open(players[0]!);
    await socket.follow(id, { views: 'decisions' });

    const { version } = await players[0]!.resign(id);

    expect((await socket.reach(id, version)).view).toMatchObject({ status: 'running', legalMoves: [] });
  });

  it('is shown anew when a spectator signs in, and no more after unfollow', async () => {
    const table = await startGame(server);
    const socket = await TestSocket.open(server.api);
    await socket.follow(table.id, { views: 'decisions' });

    await socket.ok({ op: 'auth', token: table.players[1]!.token, turns: false });
    const { view } = await socket.next((message) => message.view?.you === 1);
    expect(view).toEqual(await table.players[1]!.view(table.id));
    await socket.ok({ op: 'unfollow', game: table.id });
    await play(table, { moves: 2 });
    await socket.ping();

    expect(socket.updates(table.id)).toHaveLength(2);
  });

  it('ends for a guest with no seat when a private game starts', async () => {
    const [host, guest] = await server.players(2);
    const game = await host!.create({ ruleset: 'ninjan', seats: 2, visibility: 'private' });
    const socket = await TestSocket.open(server.api);
    await socket.follow(game.id, { invite: game.invite });

    await guest!.join(game);

    expect((await socket.next(({ type }) => type === 'unfollowed')).problem.code).toBe('game-not-found');
    expect(socket.updates(game.id)).toHaveLength(1);
  });

  it('says so if it lacks the follower’s last event', async () => {
    const { id } = await startGame(server);
    const socket = await TestSocket.open(server.api);

    for (const cursor of [{ after: 900 }, { after: 2, head: '0'.repeat(64) }])
      expect(await socket.follow(id, cursor)).toMatchObject({ reset: true, events: [] });
  });

  it('brings chat to its seats alone: what is new, or all after a cursor and past the end', async () => {
    const { id, players } = await startGame(server);
    const say = (text: string) => players[0]!.ok('POST', `/v1/games/${id}/messages`, { text });
    const [plain, resuming, spectator] = await Promise.all(
      [players[1]!, players[1]!, server.api].map((api) => TestSocket.open(api)),
    );
    const heard = (socket: TestSocket) => socket.messages.flatMap(({ message }) => message?.text ?? []);
    await say('early');
    await Promise.all([
      plain!.follow(id),
      resuming!.follow(id, { chatAfter: 0 }),
      spectator!.follow(id, { chatAfter: 0 }),
    ]);

    await say('سلام');
    await plain!.next(({ type }) => type === 'chat');
    await players[0]!.resign(id);
    await say('late');
    await resuming!.next(({ message }) => message?.text === 'late');
    await Promise.all([plain!.ping(), spectator!.ping()]);

    expect([plain!, resuming!, spectator!].map(heard)).toEqual([['سلام'], ['early', 'سلام', 'late'], []]);
  });

  it('or not, tells of each turn once, also on a later socket', async () => {
    const { id, players } = await startGame(server);
    const first = await TestSocket.open(server.api);
    await first.ok({ op: 'auth', token: players[0]!.token });
    const { cursor, turn } = await first.next(({ type }) => type === 'turn');
    const other = await startGame(server, {}, players);

    const second = await TestSocket.open(server.api);
    await second.ok({ op: 'auth', token: players[0]!.token, turnsAfter: cursor });
    await second.next(({ gameIds }) => gameIds?.length === 2);
    await second.move(id, (await second.follow(id)).view.legalMoves[0]);

    expect(turn).toMatchObject({ gameId: id, seat: 0, n: 1 });
    expect((await second.next(({ gameIds }) => gameIds?.length === 1)).gameIds).toEqual([other.id]);
    expect(second.messages.flatMap((message) => message.turn?.gameId ?? [])).toEqual([other.id]);
  });

  it('is one of many that a socket asks for at once', async () => {
    const players = await server.players(2);
    const tables = await Promise.all(range(80).map(() => startGame(server, {}, players)));
    const socket = await TestSocket.open(players[0]!);

    const replies = await Promise.all(
      tables.map(({ id }) => socket.follow(id, { after: 0, views: 'decisions' })),
    );
    const moved = await Promise.all(replies.map(({ game, view }) => socket.move(game, view.legalMoves[0])));

    expect(moved.map(({ game, waitingFor }) => [game, waitingFor])).toEqual(
      tables.map(({ id }) => [id, [1]]),
    );
  });
}
