import { Surprise } from './client.js';
import { SocketSeat } from './socket-seat.js';
import { DOUBLE_SEND_RATE, Table } from './table.js';

/** Its players follow and move on sockets, each on any instance, and move only on the views that they are sent. */
export class SocketTable extends Table {
  #seats;

  async playOut(view) {
    this.#seats ??= this.tokens.map((token) => new SocketSeat(this.client, token));
    const seats = this.#seats.slice(0, view.seats.length);
    await Promise.all(seats.map((seat) => seat.follow(view.id, this.rng.pick(['always', 'decisions']))));
    let latest = view;
    while (latest.status === 'running') {
      const { version } = latest;
      const turns = await Promise.allSettled(
        latest.waitingFor.map((seat) => this.#move(view.id, seat, version)),
      );
      for (const { status, value, reason } of turns) {
        if (status === 'rejected') throw reason;
        if (value.version > latest.version) latest = value;
      }
    }
    await Promise.all(seats.map((seat) => seat.reach(latest.version)));
  }

  async #move(id, index, version) {
    const seat = this.#seats[index];
    await seat.reach(version);
    const { legalMoves } = seat.view;
    if (legalMoves.length === 0)
      throw new Surprise(`Game ${id} waited for seat ${index}, whose view has no move.`);
    const move = this.rng.pick(legalMoves);
    const twice = this.rng.fraction() < DOUBLE_SEND_RATE && this.ask(id, index, 'POST', '/moves', move);
    const [reply] = await Promise.all([seat.move(move), twice]);
    this.ledger.noteMove(id, index, move);
    this.ledger.count('moves', 'over a socket');
    return reply;
  }
}
