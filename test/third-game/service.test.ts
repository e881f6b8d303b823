import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { apiBreaks } from '../promises/api-breaks.js';
import { type Json, Player, refusal, type RequestOptions } from '../support/api.js';
import { afterBots, gameWithBots, movesOf, playAgainstBots } from '../support/bots.js';
import { makimono } from '../support/cli.js';
import { Contract, openApi } from '../support/contract.js';
import { eventually } from '../support/eventually.js';
import { play, startGame } from '../support/games.js';
import { useServer } from '../support/server.js';
import { ROOT } from '../support/store.js';

const LISTED = { NODE_OPTIONS: `--import=${pathToFileURL(join(__dirname, 'list-in-build.js')).href}` };
const server = useServer({ env: LISTED });
const folder = mkdtempSync(join(tmpdir(), 'makimono-'));
let served: Json;
let contract: Contract;
let aiko: Player;
let ben: Player;

/** A player whose answers are held to the document that this server gives, and not to the committed one. */
class ServedPlayer extends Player {
  override async request(method: string, path: string, { body, headers }: RequestOptions = {}) {
    const response = await fetch(this.server.url + path, {
      method,
      body: typeof body === 'string' ? body : JSON.stringify(body),
      headers: { ...this.authorization, 'content-type': 'application/json', ...headers },
    });
    const text = await response.text();
    const mediaType = response.headers.get('content-type')!.split(';')[0]!;
    contract.holdToAnswer(method, path, response.status, mediaType, JSON.parse(text));
    return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
  }
}

beforeAll(async () => {
  served = JSON.parse(await (await fetch(`${server.url}/openapi.json`)).text());
  writeFileSync(join(folder, 'openapi.json'), JSON.stringify(served));
  contract = new Contract(join(folder, 'openapi.json'));
  [aiko, ben] = (await server.players(2)).map(({ account }) => new ServedPlayer(server, account)) as [
    Player,
    Player,
  ];
});
afterAll(() => rmSync(folder, { recursive: true }));

const start = (terms: object) => startGame(server, terms, [aiko, ben]);

it('describes both versions in its OpenAPI document, and takes nothing from the real games', () => {
  const { schemas } = served.components;

  expect(apiBreaks(openApi, served)).toEqual([]);
  expect(schemas.PlayMove).toEqual(openApi.components.schemas.PlayMove);
  expect(Object.keys(schemas.BundlesPlayMove.properties)).toEqual([
    'type',
    'cards',
    'bet',
    'n',
    'label',
    'message',
  ]);
  expect(schemas.KnownTable.discriminator.mapping.bundles).toBe('#/components/schemas/BundlesTable');
  expect(schemas.BundlesTable).toMatchObject({ properties: { stake: {} }, required: ['ruleset', 'seats'] });
  expect(Object.keys(schemas)).toEqual(
    expect.arrayContaining([
      'FoldMove',
      'BundlesOptions',
      'BundlesV2Options',
      'BundlesV2Deck',
      'BundlesV2StakeRaisedData',
    ]),
  );
});

it('lists each version with its own options and decks', async () => {
  const { items } = await aiko.ok('GET', '/v1/rulesets');

  expect(items.map(({ id, version }: Json) => `${id} ${version}`)).toEqual([
    'ninjan 1',
    'ninjitsu 1',
    'bundles 1',
  ]);
  expect(items[2].versions).toMatchObject([
    { version: 1, minMatchVersion: 1, decks: ['plain'] },
    { version: 2, minMatchVersion: 2, decks: ['plain', 'tall'], defaults: { stake: 1 } },
  ]);
});

it('plays, replays and audits every game and version side by side', async () => {
  const kinds = [
    [{ ruleset: 'bundles' }, 1, 1],
    [{ ruleset: 'bundles', options: { deck: 'tall' } }, 2, 2],
    [{ ruleset: 'ninjitsu' }, 1, 1],
    [{ ruleset: 'ninjan', matchVersion: 2 }, 1, 2],
  ] as const;

  const files = await Promise.all(
    kinds.map(async ([terms, rulesVersion, matchVersion]) => {
      const game = await start(terms);
      const end = await play(game);
      const record = await aiko.ok('GET', `/v1/games/${game.id}/record`);
      const replay = await aiko.ok('GET', `/v1/games/${game.id}/replay?as=all`);
      const rematch = await aiko.ok('POST', `/v1/games/${game.id}/rematch`, {});

      expect(end.status).toBe('finished');
      for (const each of [end, replay, rematch]) expect(each).toMatchObject({ rulesVersion, matchVersion });
      expect('stake' in end.table).toBe(rulesVersion === 2);
      expect((await aiko.ok('POST', '/v1/replays?as=all', record)).frames).toEqual(replay.frames);
      expect(await aiko.ok('POST', '/v1/audits', record)).toMatchObject({ valid: true });
      writeFileSync(join(folder, game.id), JSON.stringify(record));
      return join(folder, game.id);
    }),
  );

  expect((await makimono(['verify', ...files], LISTED)).code).toBe(0);
  const unlisted = await makimono(['verify', files[1]!]);
  expect(unlisted.code).toBe(2);
  expect(unlisted.stdout + unlisted.stderr).toMatch(/version 2 of "bundles".*Upgrade Makimono/);
});

it.each([1, 2])(
  'has bots for version %i, of which the strong one thinks in a worker thread',
  async (rulesVersion) => {
    const id = await gameWithBots(aiko, 'bundles', ['strong', 'random'], { rulesVersion });

    expect((await playAgainstBots(aiko, id)).status).toBe('finished');

    const events = await aiko.events(id, '&as=all');
    const hand = events.find(({ type }) => type === 'CardsDealt').data.hands[1].cards;
    expect(movesOf(events, 1)[0].command.move).toEqual({ type: 'play', cards: hand.slice(2) });
    expect(server.log).not.toContain('search failed');
    await eventually(async () =>
      expect((await aiko.ok('GET', `/v1/games/${id}/review`)).status).toBe('ready'),
    );
  },
);

it('takes a move that holds a list as a retry', async () => {
  const id = await gameWithBots(aiko, 'bundles', ['casual']);
  const [move, other] = (await afterBots(aiko, id)).legalMoves;
  await aiko.move(id, move);
  const { version } = await afterBots(aiko, id);

  expect((await aiko.move(id, move)).version).toBe(version);
  expect(refusal(await aiko.post(`/v1/games/${id}/moves`, other))).toBe('409 wrong-decision');
});

it('parses a move by its own game and version', async () => {
  const first = (await start({ ruleset: 'bundles' })).id;
  const second = (await start({ ruleset: 'bundles', rulesVersion: 2 })).id;
  const ninjitsu = (await start({ ruleset: 'ninjitsu', options: { firstSeat: 0 } })).id;
  const missing = '00000000-0000-7000-8000-000000000000';
  const list = { type: 'play', cards: ['card-0'] };
  const single = { type: 'play', card: 'no-such-card', as: 'secret' };
  const bet = { ...list, bet: { points: 1 } };
  const cases: [string, object, string][] = [
    [first, list, '422 illegal-move'],
    [first, single, '400 invalid-request /cards'],
    [first, { ...list, cards: [1] }, '400 invalid-request /cards/0'],
    [first, bet, '400 invalid-request /bet'],
    [first, { type: 'draw' }, '422 illegal-move'],
    [first, { type: 'dance' }, '400 invalid-request /type'],
    [second, bet, '422 illegal-move'],
    [ninjitsu, single, '422 illegal-move'],
    [ninjitsu, list, '400 invalid-request /card'],
    [missing, list, '404 game-not-found'],
    [missing, single, '404 game-not-found'],
    [missing, { type: 'dance' }, '400 invalid-request /type'],
  ];

  for (const [id, move, expected] of cases) {
    const reply = await aiko.post(`/v1/games/${id}/moves`, move);
    expect([move, `${refusal(reply)} ${reply.body.errors?.[0].pointer ?? ''}`.trim()]).toEqual([
      move,
      expected,
    ]);
  }
});

it('refuses another game’s decks, shipped or uploaded', async () => {
  const file = readFileSync(join(ROOT, 'examples/decks/pirates.yaml'), 'utf8');
  const uploaded = (await aiko.post('/v1/decks', file, { 'content-type': 'application/yaml' })).body;

  expect(uploaded.shipped).toBe(false);
  for (const deck of ['academy', uploaded.id]) {
    const reply = await aiko.post('/v1/games', { ruleset: 'bundles', seats: 2, options: { deck } });
    expect(refusal(reply)).toBe('400 invalid-request');
  }
});

it('shows the seats and the turn of a game that has no artist, and its cards as words', async () => {
  const { id } = await startGame(server, { ruleset: 'bundles' }, [aiko, ben]);
  const [{ image, name }] = (await aiko.ok('GET', `/v1/games/${id}/cards`)).items;

  expect(await (await fetch(`${server.url}/v1/games/${id}/picture.svg`)).text()).toMatch(
    />Waiting for [^<]+<\/text>/,
  );
  expect(await (await fetch(image)).text()).toContain(`<desc>${name}`);
});
