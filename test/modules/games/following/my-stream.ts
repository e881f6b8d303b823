import type { Player } from '../../../support/api.js';
import { eventually } from '../../../support/eventually.js';
import { startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { TestSocket } from '../../../support/socket.js';
import { TestStream } from '../../../support/stream.js';

async function listening(player: Player, headers?: Record<string, string>) {
  const stream = await TestStream.open(player, '/v1/me/stream', headers);
  await eventually(() => expect(stream.of('waiting')).toHaveLength(1));
  return stream;
}

/** The players act on one instance, and listen on the other, which may be the same. */
async function expectNews(acting: TestServer, heard: TestServer) {
  const [me, second, third, stranger] = (await acting.players(4)) as [Player, Player, Player, Player];
  const [stream, strangers] = [await listening(me.at(heard)), await listening(stranger.at(heard))];
  const socket = await TestSocket.open(me.at(heard), { turns: true });
  await socket.next(({ type }) => type === 'waiting');
  const told = async (type: string) => {
    await eventually(() => expect(stream.of(type)).toHaveLength(1));
    await socket.next((message) => message.type === type);
  };

  const { id: gameId } = await startGame(acting, {}, [second, me, third]);
  await told('start');
  await me.resign(gameId);
  const { result } = await third.resign(gameId);
  await told('end');
  const message = await third.ok('POST', `/v1/games/${gameId}/messages`, { text: 'Again?' });
  await told('chat');
  const rematch = await third.ok('POST', `/v1/games/${gameId}/rematch`);
  await told('rematch');
  await heard.runJobs();
  await heard.runJobs();
  await socket.ping();

  const game = { gameId, ruleset: 'ninjan' };
  const news = {
    start: { ...game, seat: 1 },
    end: { ...game, status: 'finished', result, cancellation: null },
    chat: { gameId, message },
    rematch: { ...game, gameId: rematch.id, rematchOf: gameId },
  };
  const isNews = ({ type }: { type: string }) => type in news;
  expect(stream.messages.filter(isNews).map(({ type, data }) => [type, data])).toEqual(Object.entries(news));
  expect(socket.messages.filter(isNews)).toEqual([
    { type: 'start', start: news.start },
    { type: 'end', end: news.end },
    { type: 'chat', game: gameId, message },
    { type: 'rematch', rematch: news.rematch },
  ]);
  expect(strangers.messages).toHaveLength(1);
  const later = await listening(me.at(heard));
  expect(later.of('rematch')).toEqual([news.rematch]);
  for (const line of [stream, strangers, socket, later]) line.close();
}

export function myStream(server: TestServer) {
  it('tells once of a start, an end, chat and a rematch, as the socket does', () =>
    expectNews(server, server));

  it('has ids that grow with the open turns and not with their square, and resumes from any', async () => {
    const players = await server.players(2);
    const games = await Promise.all(Array.from({ length: 60 }, () => startGame(server, {}, players)));
    const stream = await listening(players[0]!);
    const turns = stream.messages.filter(({ type }) => type === 'turn');
    const fromMiddle = await listening(players[0]!, { 'last-event-id': turns[39]!.id! });
    await players[0]!.resign(games[5]!.id);
    const { id } = await startGame(server, {}, players);
    const fromEnd = await listening(players[0]!, { 'last-event-id': turns[59]!.id! });

    expect(turns.map((turn) => turn.id).join('').length).toBeLessThan(60 * 30);
    expect(fromMiddle.of('turn').slice(0, 20)).toEqual(stream.of('turn').slice(40, 60));
    expect(fromEnd.of('turn')).toMatchObject([{ gameId: id }]);
    for (const line of [stream, fromMiddle, fromEnd]) line.close();
  });
}

export function myStreamOverInstances([first, second]: readonly [TestServer, TestServer]) {
  it('tells of what happens on the other', () => expectNews(first, second));
}
