import { listIn } from './makimono-table.js';
import { signUp, startGame } from './players.js';
import { SocketSeat } from './socket-seat.js';

/** Players who create and join one game after another over REST, and follow and move on their sockets. */
export async function socketTable({ url, seats: count, ruleset, views, turns }) {
  const players = await signUp(url, count);
  const seats = await Promise.all(players.map(({ token }) => SocketSeat.connect(url, token, { turns })));

  async function playGame(tally, rng) {
    const view = await startGame(players, { ruleset });
    await Promise.all(seats.map((seat) => seat.follow(view.id, views)));
    let { version, waitingFor } = view;
    let reply;
    while (waitingFor.length > 0) {
      const seat = seats[rng.pick(waitingFor)];
      await seat.latest.reach(version);
      const move = rng.pick(listIn(seat.view, 'legalMoves'));
      const sentAt = performance.now();
      reply = await seat.request({ op: 'move', game: view.id, move });
      tally.latencies.push(performance.now() - sentAt);
      [version, waitingFor] = [seat.latest.version, listIn(reply, 'waitingFor')];
    }
    if (JSON.parse(reply).view.status !== 'finished') throw new Error('A game stopped before its end.');
    for (const { latest } of seats) {
      await latest.reach(version);
      tally.pushes += latest.pushes - 1;
    }
  }

  const close = () => {
    for (const { socket } of seats) socket.terminate();
    for (const connection of players) connection.close();
  };
  return { playGame, close };
}
