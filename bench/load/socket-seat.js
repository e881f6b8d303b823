import { Latest } from './latest.js';
import { BareWebSocket } from './web-socket.js';

/** A player's socket, kept from game to game, with one request at a time. It parses no more than it must. */
export class SocketSeat {
  latest = new Latest();
  /** The last message that had a view. */
  view;
  #call;
  #lastId = 0;

  /** Unless `turns` is set, it asks for no messages about its turns in other games. */
  static async connect(url, token, { turns = false } = {}) {
    const seat = new SocketSeat(await BareWebSocket.open(`${url}/v1/socket`));
    await seat.request({ op: 'auth', token, turns });
    return seat;
  }

  constructor(socket) {
    this.socket = socket;
    socket.onText = (text) => this.#receive(text);
    socket.onEnd = (error) => {
      this.latest.fail(error);
      this.#call?.reject(error);
    };
  }

  /** Resolves with the reply's text. */
  request(fields) {
    this.socket.send(JSON.stringify({ id: ++this.#lastId, ...fields }));
    return new Promise((resolve, reject) => (this.#call = { resolve, reject }));
  }

  follow(game, views) {
    this.latest = new Latest();
    return this.request({ op: 'follow', game, views });
  }

  #receive(text) {
    const update = /^\{(?:"id":\d+,)?"game":"[^"]+","version":(\d+)/.exec(text);
    if (update) {
      if (text.includes('],"view":{')) this.view = text;
      this.latest.set(Number(update[1]), text);
    }
    if (!text.startsWith('{"id":')) return;
    if (!update && text.includes('"problem":'))
      this.#call.reject(new Error(`A request was refused: ${text}`));
    else this.#call.resolve(text);
  }
}
