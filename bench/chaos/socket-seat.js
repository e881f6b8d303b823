import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { PATIENCE_MS, pauseAfter, Surprise } from './client.js';

/**
 * One player's socket, on any instance. It follows one game at a time, resumes it on each new connection,
 * and sends a request again until the answer is final.
 */
export class SocketSeat {
  /** The last view that it was sent. */
  view;
  #following;
  #connection;
  #calls = new Map();
  #lastId = 0;
  #onUpdate;

  constructor({ instances, ledger, rng }, token) {
    Object.assign(this, { instances, ledger, rng, token });
  }

  async follow(game, views) {
    this.view = undefined;
    this.#following = { game, views, after: 0, version: 0 };
    await this.#persist(async () => undefined);
  }

  /** Resolves with the reply. */
  move(move) {
    return this.#persist(() => this.#request({ op: 'move', game: this.#following.game, move }));
  }

  /** Waits to be told of this version, with no question but `follow` on a new connection. */
  async reach(version) {
    while (this.#following.version < version) {
      await this.#persist(async () => undefined);
      const connection = this.#connection;
      if (!connection || this.#following.version >= version) continue;
      // A paused or cut-off instance says nothing, so its client goes to another.
      const patience = setTimeout(() => {
        this.ledger.count('retries', 'socket silent');
        this.#drop(connection);
      }, PATIENCE_MS);
      await new Promise((resolve) => (this.#onUpdate = resolve));
      clearTimeout(patience);
    }
  }

  async #persist(work) {
    for (let attempt = 0; ; attempt++) {
      try {
        await this.#resume();
        return await work();
      } catch (error) {
        if (error instanceof Surprise) throw error;
        this.ledger.count('retries', `socket ${error.message}`);
        this.#drop(this.#connection);
        await sleep(pauseAfter(attempt));
      }
    }
  }

  async #resume() {
    if (!this.#connection) await this.#connect();
    const { game, views, after, head, on } = this.#following;
    if (on === this.#connection) return;
    this.#following.on = this.#connection;
    await this.#request({ op: 'follow', game, views, after, head });
  }

  async #connect() {
    const url = `${this.rng.pick(this.instances).url.replace('http', 'ws')}/v1/socket`;
    const socket = (this.#connection = new WebSocket(url, { handshakeTimeout: PATIENCE_MS }));
    socket.on('error', () => undefined).on('close', () => this.#drop(socket));
    socket.on('message', (data) => socket === this.#connection && this.#receive(JSON.parse(data)));
    await new Promise((resolve, reject) =>
      socket.on('open', resolve).on('close', () => reject(new Error('no answer'))),
    );
    await this.#request({ op: 'auth', token: this.token, turns: false });
  }

  #drop(socket) {
    if (!socket || socket !== this.#connection) return;
    this.#connection = undefined;
    socket.terminate();
    for (const call of this.#calls.values()) call.reject(new Error('no answer'));
    this.#onUpdate?.();
  }

  async #request(fields) {
    const [id, socket] = [++this.#lastId, this.#connection];
    if (!socket) throw new Error('no answer');
    socket.send(JSON.stringify({ id, ...fields }));
    const patience = setTimeout(() => this.#drop(socket), PATIENCE_MS);
    const reply = await new Promise((resolve, reject) => this.#calls.set(id, { resolve, reject })).finally(
      () => {
        clearTimeout(patience);
        this.#calls.delete(id);
      },
    );
    if (!reply.problem) return reply;
    const { status, code, detail } = reply.problem;
    throw status === 503
      ? new Error(code)
      : new Surprise(`${fields.op} was answered ${status} ${code}: ${detail}`);
  }

  #receive(message) {
    if (message.game === this.#following.game) this.#note(message);
    this.#calls.get(message.id)?.resolve(message);
  }

  #note({ game, type, reset, version, events = [], view }) {
    const following = this.#following;
    if (reset || type === 'reset')
      this.ledger.surprises.push(`Game ${game}: a socket was told that it went back.`);
    for (const { seq, hash } of events) {
      if (seq !== following.after + 1)
        this.ledger.surprises.push(`Game ${game}: a socket got event ${seq} after ${following.after}.`);
      Object.assign(following, { after: seq, head: hash });
    }
    if (type) return;
    if (events.length > 0) this.ledger.noteView({ id: game, version, head: following.head });
    if (events.length > 0 || version === following.after) following.version = version;
    this.view = view ?? this.view;
    this.#onUpdate?.();
  }
}
