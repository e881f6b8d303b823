// The other seat in a game with a generated client. It is slow to move, to see that the client really waits.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { MakimonoClient, unwrap } from '../../dist/client/index.js';

const SLOW_MOVES = 3;
const THINKING_MS = 200;

/** Passes requests on to the server, and knows which of them are waiting for a newer version. */
async function startProxy(serverUrl) {
  const waiting = new Set();
  const proxy = createServer((incoming, outgoing) => {
    const url = new URL(serverUrl + incoming.url);
    const wait = { newerThan: Number(url.searchParams.get('newerThan')) };
    waiting.add(wait);
    const passed = request(url, { method: incoming.method, headers: incoming.headers }, (answer) => {
      waiting.delete(wait);
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(passed);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${proxy.address().port}`, waiting };
}

/** Resolves once the client has asked for a newer view, and the server has held that request for a while. */
async function think({ waiting }, version) {
  let wait;
  while (!(wait = [...waiting].find(({ newerThan }) => newerThan === version))) await sleep(5);
  await sleep(THINKING_MS);
  if (!waiting.has(wait)) throw new Error(`A wait for more than version ${version} ended with nothing new.`);
}

/** Opens a game. A client joins it at `url`, and `played` resolves with the number of times that it was kept waiting. */
export async function hostGame(serverUrl, ruleset) {
  const proxy = await startProxy(serverUrl);
  const host = new MakimonoClient({ baseUrl: serverUrl });
  await host.signUp({ name: 'Slow' });
  const options =
    ruleset === 'ninjitsu' ? { firstSeat: 0, decks: ['academy', 'night-school', 'harbour'] } : {};
  const { id, invite, version } = await host.createGame({ ruleset, seats: 2, options, matchVersion: 2 });
  const after = (newerThan) =>
    unwrap(host.api.GET('/v1/games/{id}', { params: { path: { id }, query: { newerThan, wait: 30 } } }));

  async function play() {
    let slowMoves = 0;
    let view = await after(version);
    while (view.status === 'open' || view.status === 'running') {
      // Where both seats are asked at once, it lets the client go first.
      if (view.waitingFor.join() !== String(view.you)) {
        view = await after(view.version);
        continue;
      }
      if (slowMoves < SLOW_MOVES) await think(proxy, view.version).then(() => slowMoves++);
      view = await host.move(id, view.legalMoves[Math.floor(Math.random() * view.legalMoves.length)]);
    }
    return slowMoves;
  }
  return { url: proxy.url, id, invite, played: play() };
}
