import { openPiles, SUITS } from '../peer/rules.js';
import { Connection } from './connection.js';
import { Latest } from './latest.js';
import { BareWebSocket } from './web-socket.js';

const EVENT = '42/ninjan,';

/** A seat's WebSocket, kept from game to game. It speaks socket.io's wire format, to be as light as our client. */
class Seat {
  latest = new Latest();

  static async connect(url) {
    const socket = await BareWebSocket.open(`${url}/socket.io/?EIO=4&transport=websocket`);
    await new Promise((resolve) => {
      socket.onText = (text) => text.startsWith('40/ninjan,') && resolve();
      socket.send('40/ninjan,');
    });
    return new Seat(socket);
  }

  constructor(socket) {
    this.socket = socket;
    socket.onEnd = (error) => this.latest.fail(error);
    socket.onText = (text) => {
      if (text === '2') socket.send('3');
      else if (text.startsWith(`${EVENT}["update"`) || text.startsWith(`${EVENT}["sync"`)) {
        this.latest.set(this.latest.version + 1, text.slice(EVENT.length));
      }
    };
  }

  emit(...message) {
    this.socket.send(EVENT + JSON.stringify(message));
  }

  get state() {
    const [type, , payload] = JSON.parse(this.latest.text);
    return type === 'sync' ? payload.state : payload;
  }
}

function choices(G, seat) {
  if (G.stage === 'pick') return G.seats[seat].hand;
  return G.stage === 'place' ? openPiles(G, G.seats[seat].pick) : SUITS;
}

/** The same play on boardgame.io. A move counts as acknowledged when its own seat is sent the update. */
export async function peerTable({ url, seats: numPlayers }) {
  const lobby = new Connection(url);
  const seats = await Promise.all(Array.from({ length: numPlayers }, () => Seat.connect(url)));

  async function playGame(tally, rng) {
    const { matchID } = await lobby.json('POST', '/games/ninjan/create', { numPlayers });
    for (const [index, seat] of seats.entries()) {
      const joining = { playerID: String(index), playerName: `Player ${index}` };
      seat.credentials = (
        await lobby.json('POST', `/games/ninjan/${matchID}/join`, joining)
      ).playerCredentials;
    }
    for (const [index, seat] of seats.entries()) {
      seat.latest = new Latest();
      seat.emit('sync', matchID, String(index), seat.credentials, numPlayers);
    }
    for (const { latest } of seats) await latest.reach(0);
    let mover = seats[0];
    let { state } = mover;
    while (!state.ctx.gameover) {
      const playerID = rng.pick(Object.keys(state.ctx.activePlayers));
      if (seats[playerID] !== mover) {
        mover = seats[playerID];
        await mover.latest.reach(state._stateID);
        ({ state } = mover);
      }
      const args = [rng.pick(choices(state.G, playerID))];
      const payload = { type: state.G.stage, args, playerID, credentials: mover.credentials };
      const sentAt = performance.now();
      mover.emit('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, playerID);
      await mover.latest.reach(state._stateID + 1);
      ({ state } = mover);
      tally.latencies.push(performance.now() - sentAt);
    }
    for (const { latest } of seats) {
      await latest.reach(state._stateID);
      tally.pushes += latest.pushes - 1;
    }
  }

  const close = () => {
    for (const { socket } of seats) socket.terminate();
    lobby.close();
  };
  return { playGame, close };
}
