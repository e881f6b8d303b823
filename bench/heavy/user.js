import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../dist/domain/rules/lists.js';
import { Rng } from '../../dist/domain/strategy/rng.js';
import { longGame, pointlessGames, wordyGames } from './games.js';

const STALLED = { events: 200, replay: 15 };
const LOOKING_BACK = 6;
const DESERTED_GAMES = 40;
const WORDY_GAMES = 8;

/** Asks, and reads nothing. */
function stall(url, path) {
  const { hostname, port, host } = new URL(url);
  const socket = connect(Number(port), hostname).pause();
  socket.on('error', () => undefined).write(`GET ${path} HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
  return socket;
}

/** One player who does all that is legal and costly. `prepare` makes the games, and `press` uses them. */
export class HeavyUser {
  /** What has been done, to show that the load was real. */
  done = { lookedBack: 0, wordyViews: 0, deserted: [] };
  rng = new Rng('heavy user');

  constructor(call) {
    this.call = call;
  }

  async prepare() {
    const { call } = this;
    ({ token: this.token } = await call('/v1/players', { name: 'Heavy' }));
    this.long = await longGame(call, this.token);
    this.startPointless = await pointlessGames(call, this.token);
    const startWordy = await wordyGames(call, this.token);
    this.wordy = [];
    while (this.wordy.length < WORDY_GAMES) this.wordy.push(await startWordy());
  }

  /** All at once, until the signal aborts. */
  async press(url, signal) {
    const { call, token, done, rng } = this;
    const path = `/v1/games/${this.long.id}`;
    const late = () => this.long.version - 1 - rng.below(1000);
    const sockets = [
      ...range(STALLED.events).map(() => stall(url, `${path}/events?as=all&after=${rng.below(19_000)}`)),
      ...range(STALLED.replay).map(() => stall(url, `${path}/replay?as=all&after=${rng.below(19_000)}`)),
    ];
    const repeat = async (work) => {
      while (!signal.aborted) await work();
    };
    await Promise.all([
      ...range(LOOKING_BACK).map(() =>
        repeat(() => call(`${path}?at=${late()}`, undefined, token).then(() => done.lookedBack++)),
      ),
      repeat(async () => {
        if (done.deserted.length === DESERTED_GAMES) return sleep(100);
        const id = await this.startPointless();
        await call(`/v1/games/${id}/resignation`, {}, token);
        done.deserted.push(id);
      }),
      repeat(() => call(`${path}/review`, undefined, token).then(() => sleep(1000))),
      repeat(async () => {
        await call(`/v1/games/${this.wordy[done.wordyViews++ % WORDY_GAMES]}`, undefined, token);
        await sleep(250);
      }),
    ]);
    for (const socket of sockets) socket.destroy();
  }
}
