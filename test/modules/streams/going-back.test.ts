import { type GameUpdate, MakimonoClient } from '../../../src/client/index.js';
import type { Json } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { play, startGame, type Table } from '../../support/games.js';
import { useServer } from '../../support/server.js';
import { TestSocket } from '../../support/socket.js';
import { TestStream } from '../../support/stream.js';

const server = useServer();

const say = ({ id, players }: Table, text: string) =>
  players[1]!.ok('POST', `/v1/games/${id}/messages`, { text });

/** What a restore or a failover does to one game, in one moment. */
function goBack({ id, version, head }: Json, messages = 0) {
  return server.sql(
    `WITH events AS (DELETE FROM events WHERE game_id = $1 AND seq > $2),
       chat AS (DELETE FROM messages WHERE game_id = $1 AND n > $4)
     UPDATE game_heads SET version = $2, head = $3 WHERE game_id = $1`,
    [id, version, head, messages],
  );
}

async function threeMovesOn() {
  const table = await startGame(server, { seats: 4 });
  const saved = await server.api.view(table.id);
  const lost = await play(table, { moves: 3 });
  return { table, saved, lost, path: `/v1/games/${table.id}/stream` };
}

describe('when the database goes back in time', () => {
  it.each([0, 1, 3, 5])(
    'an open stream and a socket say so and stop, with %i other moves played since',
    async (moves) => {
      const { table, saved, lost, path } = await threeMovesOn();
      const stream = await TestStream.open(server.api, path);
      const socket = await TestSocket.open(server.api);
      await Promise.all([stream.viewAt(lost.version), socket.follow(table.id)]);

      await goBack(saved);
      await play(table, { moves, seed: 2 });
      await server.runJobs();

      await stream.untilEnded();
      expect(stream.messages.map(({ type }) => type)).toEqual(['view', 'reset']);
      expect(stream.of('reset')).toEqual([{ gameId: table.id, version: expect.any(Number) }]);
      await socket.ping();
      expect(socket.messages.map(({ id, type }) => type ?? id)).toEqual([1, 'reset', 2]);
    },
  );

  it('a bot is shown a decision again whose answer was lost', async () => {
    const { id, players } = await startGame(server);
    const client = new MakimonoClient({
      baseUrl: server.url,
      token: players[0]!.token,
      retry: { firstDelayMs: 1 },
    });
    const watch = client.watchGame(id, { views: 'decisions' });
    const { view } = (await watch.next()).value;
    await client.sendMove(id, view.legalMoves[0]);
    await watch.next();

    await goBack(view);
    await server.runJobs();

    expect((await watch.next()).value).toEqual({ kind: 'view', view });
    await watch.return(undefined);
  });

  it('a stream that has only chat to lose says so too', async () => {
    const { table, lost, path } = await threeMovesOn();
    await say(table, 'Soon unsaid');
    const stream = await TestStream.open(table.players[0]!, `${path}?chatAfter=0`);
    await eventually(() => expect(stream.of('chat')).toHaveLength(1));

    await goBack(lost);
    await server.runJobs();

    await stream.untilEnded();
    expect(stream.messages.at(-1)!.type).toBe('reset');
  });

  it('resuming from what was lost begins with a reset, and from what was kept does not', async () => {
    const { table, saved, lost, path } = await threeMovesOn();
    await goBack(saved);
    const firstMessage = async (query: string) => {
      const stream = await TestStream.open(table.players[0]!, `${path}?${query}`);
      await stream.viewAt(1);
      stream.close();
      return stream.messages[0]!.type;
    };

    expect(await firstMessage(`after=${lost.version}`)).toBe('reset');
    expect(await firstMessage(`after=${saved.version}&chatAfter=1`)).toBe('reset');
    await play(table, { moves: 5, seed: 2 });
    expect(await firstMessage(`after=${lost.version}&head=${lost.head}`)).toBe('reset');
    expect(await firstMessage(`after=${saved.version}&head=${saved.head}`)).toBe('event');
  });

  it('the client starts afresh, and ends up with the events and the chat that are stored', async () => {
    const { table, saved } = await threeMovesOn();
    await say(table, 'Soon unsaid');
    const client = new MakimonoClient({ baseUrl: server.url, token: table.players[0]!.token });
    const leaving = new AbortController();
    let updates: GameUpdate[] = [];
    const watching = (async () => {
      const options = { after: 0, chatAfter: 0, signal: leaving.signal, onReset: () => (updates = []) };
      for await (const update of client.watchGame(table.id, options)) updates.push(update);
    })();
    const said = () => updates.flatMap((update) => (update.kind === 'chat' ? update.message.text : []));
    await eventually(() => expect(said()).toEqual(['Soon unsaid']));

    await goBack(saved);
    await play(table, { moves: 5, seed: 2 });
    await say(table, 'Said instead');

    const stored = await table.players[0]!.events(table.id);
    await eventually(() => {
      expect(updates.flatMap((update) => (update.kind === 'event' ? update.event : []))).toEqual(stored);
      expect(said()).toEqual(['Said instead']);
    });
    leaving.abort();
    await watching;
  });
});
