import type { Json, Player } from '../../../support/api.js';
import { clockOf } from '../../../support/clocks.js';
import { startGame } from '../../../support/games.js';
import { addChannel, deliver, moveOnce } from '../../../support/notices.js';
import { answer, type Endpoint, useReceiver } from '../../../support/receiver.js';
import type { TestServer } from '../../../support/server.js';
import { DAY, HOUR } from '../../../support/test-clock.js';

const ALL = ['standing', 'silence', 'challenges', 'tournaments'];
const titles = (hook: Endpoint) => hook.bodies.map((notice: Json) => notice.data.title);

export function topics(server: TestServer) {
  const endpoint = useReceiver();

  async function listener(name: string, choices: object = { notices: [], topics: ALL }) {
    const [player, hook] = [await server.player(name), endpoint()];
    return { player, hook, channel: await addChannel(player, hook, { quietSeconds: 0, ...choices }) };
  }

  async function pass(ms: number) {
    await server.options.clock!.advance(ms);
    await deliver(server);
  }

  it('comes by topic: to a person unasked, and to a webhook once it asks', async () => {
    const { player, channel } = await listener('Aiko', {});
    const discord = await addChannel(player, endpoint(), { kind: 'discord' });
    const changed = await player.ok('PATCH', `/v1/me/channels/${channel.id}`, { topics: ['silence'] });

    expect([channel.topics, discord.topics, changed.topics]).toEqual([[], ALL, ['silence']]);
  });

  it('tells of each timeout with the count to a forfeit, and of the forfeit in a game that goes on', async () => {
    const { player, hook } = await listener('Aiko');
    const others = await server.players(2);
    const { id } = await startGame(server, { clock: clockOf(DAY, DAY) }, [player, ...others]);
    const othersMove = async () => {
      for (let view = await player.view(id); view.waitingFor.some(Boolean); view = await player.view(id))
        await moveOnce(others[view.waitingFor.find(Boolean) - 1]!, id);
    };

    for (let timeout = 0; timeout < 3; timeout++) {
      await othersMove();
      await pass(DAY);
    }

    expect(titles(hook)).toEqual([
      'Aiko, the server has moved for you in Ninjan against Player 0 and Player 1; 2 more timeouts in a row forfeit',
      'Aiko, the server has moved for you in Ninjan against Player 0 and Player 1; the next timeout in a row forfeits',
      'Aiko, you have forfeited your seat in Ninjan against Player 0 and Player 1',
    ]);
    expect(await player.view(id)).toMatchObject({
      status: 'running',
      seats: [{ leftBecause: 'forfeited' }, {}, {}],
    });
  });

  it('tells whoever has moved that the other can be nudged, and then that the game will expire', async () => {
    const { player, hook } = await listener('Aiko');
    const { id } = await startGame(server, {}, [player, await server.player('Ben')]);
    await moveOnce(player, id);
    await deliver(server);

    await pass(7 * DAY - HOUR);
    expect(hook.types).toEqual([]);
    await pass(HOUR);
    await pass(20 * DAY);

    expect(titles(hook)).toEqual([
      'Aiko, Ben has been silent for a week, and you can move on without them in Ninjan against Ben',
      'Aiko, unless somebody acts within 3 days, Ninjan against Ben is cancelled',
    ]);
  });

  it('of a turn and its deadline comes again when the clock restarts after a holiday', async () => {
    const { player, hook } = await listener('Aiko', { notices: ['game.turn', 'game.deadline'] });
    // A slow receiver keeps its sender busy while the clock moves on.
    hook.answers.push(...Array(4).fill((response) => setTimeout(answer(204), 100, response)));
    const other = await server.player('Ben');
    const { id } = await startGame(server, { clock: clockOf(4 * DAY, 0, 'forfeit') }, [player, other]);
    await moveOnce(other, id);
    await deliver(server);
    await pass(3 * DAY + HOUR);
    expect(hook.types).toEqual(['game.turn', 'game.deadline']);

    await player.ok('POST', '/v1/me/holiday', { days: 14 });
    await deliver(server);
    await pass(13 * DAY);
    expect(hook.types).toHaveLength(2);
    await pass(DAY + 18 * HOUR);

    expect(hook.types.slice(2)).toEqual(['game.turn', 'game.deadline']);
  });

  it('tells two games with one friend apart, by their titles or else by their ids', async () => {
    const { player, hook } = await listener('Aiko', { notices: ['game.turn'] });
    const players = [player, await server.player('Ben')];
    const ids = [];
    for (const game of [{}, {}, { title: 'League' }]) ids.push((await startGame(server, game, players)).id);

    await deliver(server);

    const labels = [`#${ids[0]!.slice(-4)}`, `#${ids[1]!.slice(-4)}`, 'League'];
    expect(titles(hook).sort()).toEqual(
      labels.map((label) => `Aiko, it is your turn in Ninjan against Ben (${label})`).sort(),
    );
  });

  it('reaches a chat room once, however often its address is given', async () => {
    const [[host, guest], room] = [(await server.players(2)) as [Player, Player], endpoint()];
    const first = await addChannel(guest, room, { kind: 'discord' });
    const again = await addChannel(guest, { url: `${room.url}/?wait=true` }, { kind: 'discord' });
    // As an earlier release could store it.
    await server.sql(
      `INSERT INTO channels (id, player_id, kind, url, notices, quiet_seconds, free_at, created_at)
       SELECT gen_random_uuid(), player_id, kind, url, notices, quiet_seconds, free_at, created_at FROM channels`,
    );
    await startGame(server, {}, [host, guest]);
    await deliver(server);
    expect([again.id, room.received.length]).toEqual([first.id, 1]);

    const game = await host.create({ ruleset: 'ninjitsu', seats: 2 });
    await host.ok('PUT', `/v1/games/${game.id}/channel`, {
      kind: 'discord',
      url: room.url,
      notices: ['game.started'],
    });
    await guest.ok('PATCH', `/v1/me/channels/${first.id}`, { notices: ['game.started'] });
    await server.sql('DELETE FROM channels WHERE group_game IS NULL AND id <> $1', [first.id]);
    await guest.join(game);
    await deliver(server);
    expect(room.received).toHaveLength(2);
  });

  it('tells a guest who is removed, and nothing more of that game', async () => {
    const { player, hook } = await listener('Aiko');
    const host = await server.player('Ben');
    const game = await host.create({ ruleset: 'ninjan', seats: 4, visibility: 'private' });
    await player.join(game);
    await (await server.player('Chie')).join(await host.ok('DELETE', `/v1/games/${game.id}/seats/1`));

    await deliver(server);

    expect(titles(hook)).toEqual(['The host has removed you from a game of Ninjan']);
    expect(hook.received[0]!.text).not.toContain('Chie');
  });

  it('tells the host of a refusal, and the one who refused no more', async () => {
    const [host, guest] = [await listener('Aiko'), await listener('Ben', { notices: ['game.rematch'] })];
    const third = await server.player('Chie');
    const { id } = await startGame(server, {}, [host.player, guest.player, third]);
    for (const player of [guest.player, third]) await player.resign(id);
    const rematch = await host.player.ok('POST', `/v1/games/${id}/rematch`);

    for (const player of [guest.player, third]) {
      await player.ok('DELETE', `/v1/games/${rematch.id}/reservation`);
      await deliver(server);
    }

    expect(titles(host.hook)).toEqual([
      'Aiko, Ben has declined your game of Ninjan',
      'Aiko, Chie has declined your game of Ninjan, so it is called off',
    ]);
    expect(guest.hook.types).toEqual([]);
  });
}
