import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { Rng } from '../../dist/domain/strategy/rng.js';
import { Connection } from '../load/connection.js';
import { Latest } from '../load/latest.js';

// A table is a function that plays until its signal aborts, and goes on from there when it is called again.

const MEAN_PAUSE_MS = 25;
const BOT_SEAT = 1;

const rng = new Rng('bot load');
const pathOf = ({ id }) => `/v1/games/${id}`;
const moveIn = (view, player) => player.json('POST', `${pathOf(view)}/moves`, rng.pick(view.legalMoves));

async function newToken(url) {
  const door = new Connection(url);
  const { token } = await door.json('POST', '/v1/players', { name: 'Player' });
  door.close();
  return token;
}

function follow(connection, view) {
  const latest = new Latest();
  const parser = createParser({
    onEvent: ({ event, id, data }) => event === 'view' && latest.set(Number(id), data),
  });
  connection
    .stream('GET', `${pathOf(view)}/stream`, undefined, (text) => parser.feed(text))
    .then(() => new Error('A stream ended before its game.'))
    .catch((error) => error)
    .then((error) => latest.fail(error))
    .finally(() => connection.close());
  return latest;
}

/** Two people who pause before each move. Their moves are what is timed. */
export async function humanTable(url, ruleset) {
  const players = [await newToken(url), await newToken(url)].map((token) => new Connection(url, token));
  let view;
  return async (signal, { latencies }) => {
    while (!signal.aborted) {
      if (view?.status !== 'running') {
        const open = await players[0].json('POST', '/v1/games', { ruleset, seats: 2 });
        view = await players[1].json('POST', `${pathOf(open)}/seats`, { invite: open.invite });
      }
      const seat = rng.pick(view.waitingFor);
      if (seat !== view.you) view = await players[seat].json('GET', pathOf(view));
      await sleep(2 * MEAN_PAUSE_MS * rng.fraction());
      const sentAt = performance.now();
      view = await moveIn(view, players[seat]);
      latencies.push(performance.now() - sentAt);
    }
  };
}

/** A strong bot whose opponent answers at once, so that it nearly always has a move to make. It is left at rest. */
export async function botTable(url, ruleset) {
  const token = await newToken(url);
  const opponent = new Connection(url, token);
  let view, latest;
  return async (signal, { botWaits }) => {
    while (!signal.aborted) {
      if (view?.status === 'running') {
        view = await moveIn(view, opponent);
      } else {
        const open = await opponent.json('POST', '/v1/games', { ruleset, seats: 2 });
        view = await opponent.json('POST', `${pathOf(open)}/seats`, { bot: 'strong' });
        latest = follow(new Connection(url, token), view);
      }
      while (view.waitingFor.includes(BOT_SEAT)) {
        const from = performance.now();
        await latest.reach(view.version + 1);
        view = JSON.parse(latest.text);
        botWaits.push({ from, to: performance.now() });
      }
    }
  };
}
