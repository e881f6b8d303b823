import { Connection } from './connection.js';
import { Latest } from './latest.js';

const VIEW_START = 'event: view\nid: ';

function follow(connection, id) {
  const latest = new Latest();
  let unread = '';
  const ended = connection.stream('GET', `/v1/games/${id}/stream`, undefined, (text) => {
    unread += text;
    for (let start; (start = unread.indexOf(VIEW_START)) >= 0;) {
      const end = unread.indexOf('\n\n', start);
      if (end < 0) break;
      const data = unread.indexOf('\ndata: ', start);
      latest.set(Number(unread.slice(start + VIEW_START.length, data)), unread.slice(data + 7, end));
      unread = unread.slice(end + 2);
    }
  });
  const closed = ended.then(
    () => latest.fail(new Error('A stream ended before its game.')),
    (error) => latest.fail(error),
  );
  return { latest, closed };
}

/** Players who play one game after another. With `streams` each follows the game; without, it asks for its view. */
export async function makimonoTable({ url, seats, ruleset, streams }) {
  const door = new Connection(url);
  const players = [];
  for (let seat = 0; seat < seats; seat++) {
    const { token } = await door.json('POST', '/v1/players', { name: `Player ${seat}` });
    players.push({ requests: new Connection(url, token), stream: new Connection(url, token) });
  }
  await door.close();

  async function playGame(tally, rng) {
    const created = await players[0].requests.json('POST', '/v1/games', { ruleset, seats });
    const path = `/v1/games/${created.id}`;
    let view;
    for (const { requests } of players.slice(1)) {
      view = await requests.json('POST', `${path}/seats`, { invite: created.invite });
    }
    const feeds = streams ? players.map(({ stream }) => follow(stream, created.id)) : [];
    for (const { latest } of feeds) await latest.reach(view.version);
    while (view.status === 'running') {
      const seat = rng.pick(view.waitingFor);
      if (seat !== view.you) {
        await feeds[seat]?.latest.reach(view.version);
        view = streams ? feeds[seat].latest.parse() : await players[seat].requests.json('GET', path);
      }
      const sentAt = performance.now();
      view = await players[seat].requests.json('POST', `${path}/moves`, rng.pick(view.legalMoves));
      tally.latencies.push(performance.now() - sentAt);
    }
    for (const { latest, closed } of feeds) {
      await latest.reach(view.version);
      await closed;
      tally.pushes += latest.pushes - 1;
    }
  }

  const close = () =>
    Promise.all(players.flatMap(({ requests, stream }) => [requests.close(), stream.close()]));
  return { playGame, close };
}
