import { Connection } from './connection.js';
import { Latest } from './latest.js';
import { signUp, startGame } from './players.js';

const VIEW_START = 'event: view\nid: ';

/** Keeps the newest view of a game's stream. */
export function follow(connection, id) {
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

/** One flat list of a view, without the cost of parsing the rest. */
export function listIn(view, field) {
  const start = view.indexOf('[', view.indexOf(`"${field}":`));
  return JSON.parse(view.slice(start, view.indexOf(']', start) + 1));
}

/** Players who play one game after another. With `streams` each follows the game; without, it asks for its view. With `minimal` a move is answered with no view. */
export async function makimonoTable({ url, seats, ruleset, streams, minimal }) {
  const players = await signUp(url, seats);
  if (minimal) for (const player of players) player.headers += 'prefer: return=minimal\r\n';
  const followers = players.map(({ token }) => new Connection(url, token));

  async function playGame(tally, rng) {
    const view = await startGame(players, { ruleset });
    const path = `/v1/games/${view.id}`;
    const feeds = streams ? followers.map((connection) => follow(connection, view.id)) : [];
    for (const { latest } of feeds) await latest.reach(view.version);
    let { version, waitingFor } = view;
    let mover, answer;
    while (waitingFor.length > 0) {
      const seat = rng.pick(waitingFor);
      await feeds[seat]?.latest.reach(version);
      if (streams) answer = feeds[seat].latest.text;
      else if (seat !== mover) answer = await players[seat].text('GET', path);
      const move = rng.pick(listIn(answer, 'legalMoves'));
      const sentAt = performance.now();
      [mover, answer] = [seat, await players[seat].text('POST', `${path}/moves`, move)];
      tally.latencies.push(performance.now() - sentAt);
      if (minimal) {
        await feeds[seat].latest.reach(version + 1);
        answer = feeds[seat].latest.text;
      }
      [version, waitingFor] = [Number(/"version":(\d+)/.exec(answer)[1]), listIn(answer, 'waitingFor')];
    }
    if (JSON.parse(answer).status !== 'finished') throw new Error('A game stopped before its end.');
    for (const { latest, closed } of feeds) {
      await latest.reach(version);
      await closed;
      tally.pushes += latest.pushes - 1;
    }
  }

  const close = () => {
    for (const connection of [...players, ...followers]) connection.close();
  };
  return { playGame, close };
}
