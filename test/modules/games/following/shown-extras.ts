import { Api, type Json } from '../../../support/api.js';
import { play, startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { TestSocket } from '../../../support/socket.js';
import { TestStream } from '../../../support/stream.js';

export function shownExtras(server: TestServer) {
  it('has the same movements wherever its events are read, and none unless they are asked for', async () => {
    const table = await startGame(server);
    const [me, base] = [table.players[0]!, `/v1/games/${table.id}`];
    const stream = await TestStream.open(me, `${base}/stream?after=0&movements=true`);
    const [asking, plain] = [await TestSocket.open(me), await TestSocket.open(me)];
    await asking.follow(table.id, { after: 0, movements: true });
    await plain.follow(table.id, { after: 0 });

    await play(table, { moves: 7 });
    const { version } = await table.players[1]!.resign(table.id);

    await Promise.all([stream.untilEnded(), asking.reach(table.id, version), plain.reach(table.id, version)]);
    const events = await me.events(table.id, '&movements=true');
    const framed = ({ frames }: Json) => frames.map(({ event }: Json) => event);
    const record = await me.ok('GET', `${base}/record`);
    expect(events.flatMap(({ movements }) => movements)).toEqual(
      expect.arrayContaining([
        { from: 'hand:0', to: 'pick:0', card: expect.any(String) },
        { from: 'hand:1', to: 'pick:1' },
        { from: 'hand:1', to: 'withdrawn:1' },
      ]),
    );
    expect(stream.of('event')).toEqual(events);
    expect(asking.events(table.id)).toEqual(events);
    expect(framed(await me.ok('GET', `${base}/replay?movements=true`))).toEqual(events);
    expect(framed(await me.ok('POST', '/v1/replays?as=0&movements=true', record))).toEqual(events);
    expect(JSON.stringify([plain.texts, await me.events(table.id), record])).not.toContain('movements');
    for (const socket of [asking, plain]) socket.close();
  });

  it('shows its invite to no token that may not act', async () => {
    const host = await server.player();
    const { id, invite } = await host.create({ ruleset: 'ninjan', seats: 2, visibility: 'private' });
    const reader = new Api(
      server,
      (await host.ok('POST', '/v1/me/tokens', { name: 'r', scope: 'read' })).token,
    );
    const invitesOf = async (api: Api) => {
      const [stream, socket] = [
        await TestStream.open(api, `/v1/games/${id}/stream`),
        await TestSocket.open(api),
      ];
      const views = [
        await api.view(id),
        await api.view(id, '?at=2'),
        await stream.viewAt(1),
        (await socket.follow(id)).view,
      ];
      for (const line of [stream, socket]) line.close();
      return views.map((view) => view.invite);
    };

    expect(await invitesOf(host)).toEqual(Array(4).fill(invite));
    expect(await invitesOf(reader)).toEqual(Array(4).fill(null));
  });
}
