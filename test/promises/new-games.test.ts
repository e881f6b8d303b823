import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Json, Player } from '../support/api.js';
import { clockOf, dataOf } from '../support/clocks.js';
import { eventually } from '../support/eventually.js';
import { play, slowDeal, startGame, type Table } from '../support/games.js';
import { useServer } from '../support/server.js';
import { ROOT } from '../support/store.js';
import { DAY, HOUR, MINUTE, TestClock } from '../support/test-clock.js';
import { ReleasedClient } from './released-client.js';
import { extended, releaseFile, RELEASES } from './releases.js';

const clock = new TestClock();
const server = useServer({ clock });

describe.each(RELEASES)('a client of release %s, in games that ask for nothing new', (release) => {
  const client = new ReleasedClient(release);
  const newPlayers = async (count: number) =>
    (await server.players(count)).map(({ account }) => client.player(server, account));
  const start = async (terms: Json) => startGame(server, terms, await newPlayers(terms.seats ?? 2));
  const typesIn = async ({ id, players }: Table) => (await players[0]!.events(id)).map(({ type }) => type);

  it('compiles and runs its program', async () => {
    const program = releaseFile(extended(release), 'client-program.ts');
    const args = [join(ROOT, 'scripts/release/run-client-program.js'), ROOT, program];
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      env: { MAKIMONO_URL: server.url },
    });

    expect(stdout).toBe('ninjan: finished\nninjitsu: finished\nrefused: game-over\n');
  });

  it('accepts whole games, with shipped and uploaded decks, and a rematch', async () => {
    const [owner, guest] = (await newPlayers(2)) as [Player, Player];
    const file = readFileSync(join(ROOT, 'examples/decks/pirates.yaml'));
    const deck = (await owner.post('/v1/decks', file, { 'content-type': 'application/yaml' })).body;
    const games = [
      await start({ ruleset: 'ninjan', seats: 4, visibility: 'public' }),
      await start({
        ruleset: 'ninjitsu',
        seats: 3,
        options: { decks: ['academy', 'night-school', 'harbour'] },
      }),
      await start({
        ruleset: 'ninjitsu',
        options: { victory: 'claim', firstSeat: 1 },
        visibility: 'private',
      }),
      await startGame(server, { ruleset: 'ninjitsu', options: { decks: ['academy', deck.id] } }, [
        owner,
        guest,
      ]),
    ];
    for (const game of games) expect((await play(game)).status).toBe('finished');
    const path = `/v1/games/${games[3]!.id}/rematch`;
    const rematch = { id: (await owner.ok('POST', path, {})).id, players: [owner, guest] };
    await guest.ok('POST', path, {});
    await play(rematch);
    for (const list of ['/v1/games', '/v1/me/games']) await owner.ok('GET', list);

    await client.expectAccepted([...games, rematch]);
  });

  it('accepts a changing lobby, a bot, a standing order and a cancelled game', async () => {
    const [host, guest] = (await newPlayers(2)) as [Player, Player];
    const game = await host.create({ ruleset: 'ninjan', seats: 4 });
    await guest.join(game);
    await host.ok('DELETE', `/v1/games/${game.id}/seats/1`);
    await host.join(game, { bot: 'random' });
    await host.ok('POST', `/v1/games/${game.id}/start`);
    await host.ok('PUT', `/v1/games/${game.id}/standing-order`, { capture: 'richest', stack: 'poorest' });
    await eventually(async () => {
      const { legalMoves, status } = await host.view(game.id);
      if (legalMoves.length > 0) await host.move(game.id, legalMoves[0]);
      expect(status).toBe('finished');
    });
    const cancelled = await host.create({ ruleset: 'ninjitsu', seats: 2 });
    await host.ok('POST', `/v1/games/${cancelled.id}/cancellation`);

    await client.expectAccepted([game, cancelled].map(({ id }) => ({ id, players: [host] })));
  });

  it('accepts clocks that run out, also for every seat at once and inside a trap', async () => {
    const games: Table[] = [];
    for (const ruleset of ['ninjan', 'ninjitsu']) {
      for (const penalty of ['forfeit', 'autoplay'] as const) {
        games.push(
          await start({ ruleset, seats: 3, deal: slowDeal(ruleset), clock: clockOf(MINUTE, 0, penalty) }),
        );
      }
    }
    const deal = [
      'tripwire',
      'caltrops',
      'shuriken',
      'caltrops',
      'lantern',
      'shuriken',
      'jade-mask',
      'caltrops',
    ];
    const trap = await start({
      ruleset: 'ninjitsu',
      deal,
      options: { firstSeat: 0 },
      clock: clockOf(MINUTE),
    });
    const [victim, thief] = trap.players as [Player, Player];
    await victim.move(trap.id, { type: 'play', card: 'tripwire', as: 'secret' });
    const steal = (await thief.view(trap.id)).legalMoves.find(({ type }: Json) => type === 'steal');
    expect((await thief.move(trap.id, steal)).table.effects).toMatchObject([{ ability: 'trap' }]);
    games.push(trap);

    await eventually(async () => {
      await clock.advance(MINUTE);
      for (const { id, players } of games) expect((await players[0]!.view(id)).status).toBe('finished');
    });

    for (const game of games) expect(await typesIn(game)).toContain('TimeRanOut');
    await client.expectAccepted(games);
  });

  it('accepts holidays, outages, nudges and expiry', async () => {
    const game = await start({ ruleset: 'ninjan', seats: 3 });
    const [host, traveller] = game.players as [Player, Player];
    const lobby = await host.create({ ruleset: 'ninjan', seats: 2 });
    await traveller.ok('POST', '/v1/me/holiday', { days: 2 });
    await traveller.ok('DELETE', '/v1/me/holiday');
    await clock.outage(2 * HOUR);
    await clock.advance(8 * DAY);
    await host.ok('POST', `/v1/games/${game.id}/nudges`, { seat: 1, penalty: 'autoplay' });
    await host.ok('POST', `/v1/games/${game.id}/nudges`, { seat: 2, penalty: 'forfeit' });
    await clock.advance(31 * DAY);

    expect(await typesIn(game)).toEqual(
      expect.arrayContaining([
        'HolidayStarted',
        'HolidayEnded',
        'OutageCredited',
        'SeatNudged',
        'GameCancelled',
      ]),
    );
    expect(await dataOf(host, lobby.id, 'GameCancelled')).toMatchObject([{ reason: 'expired' }]);
    await client.expectAccepted([game, { id: lobby.id, players: [host] }]);
  });

  it('would not accept a changed record, or an answer with an unknown value', async () => {
    const { id, players } = await start({ ruleset: 'ninjan' });
    const view = await players[0]!.resign(id);
    const { text } = await players[0]!.get(`/v1/games/${id}/record`);

    expect(client.verify([text, text.replace('"resigned"', '"forfeited"')])).toMatchObject([
      { valid: true },
      { valid: false },
    ]);
    expect(() => client.contract.holdToSchema('GameView', { ...view, status: 'paused' })).toThrow(
      'Not a valid',
    );
  });
});
