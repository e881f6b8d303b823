import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deckJsonSchema } from '../../../src/domain/rules/ninjitsu/decks/json-schema.js';
import { refusal } from '../../support/api.js';
import { play, startGame } from '../../support/games.js';
import { verifyOffline } from '../../support/records.js';
import { useServer } from '../../support/server.js';
import { BACKENDS } from '../../support/store.js';

const DOJO = readFileSync('examples/decks/dojo.yaml');
const YAML = { 'content-type': 'application/yaml' };
const small = (name = 'Small') => ({ name, cards: [{ id: 'coin', name: 'Coin', copies: 20, points: 7 }] });
/** An image's address names the deck or the game that was asked for. */
const withoutImages = (cards) => cards.map((card) => ({ ...card, image: undefined }));
const ids = (page) => page.items.map(({ id }) => id);

describe.each(BACKENDS)('decks on %s', (backend) => {
  const server = useServer({ backend });

  it('stores YAML, and anyone with the id reads the same deck, with its text', async () => {
    const { status, body } = await (await server.player()).post('/v1/decks', DOJO, YAML);

    expect(status).toBe(201);
    expect(body).toMatchObject({ name: 'Dojo', guest: false, size: 8, shipped: false });
    expect(body.cards[1].abilities).toEqual([
      {
        kind: 'action',
        text: "Steal a treasure of at most 6 points from an opponent's collection. You may play a card from your hand.",
      },
    ]);
    expect(await server.api.ok('GET', `/v1/decks/${body.id}`)).toEqual(body);
  });

  it('gives any deck as a file that can be uploaded again', async () => {
    const file = await server.api.get('/v1/decks/academy/file');

    const copy = await (await server.player()).ok('POST', '/v1/decks', file.text);

    expect(withoutImages(copy.cards)).toEqual(
      withoutImages((await server.api.ok('GET', '/v1/decks/academy')).cards),
    );
    expect((await server.api.get(`/v1/decks/${copy.id}/file`)).body).toEqual(file.body);
  });

  it('keeps names as they are, in any script and with any signs', async () => {
    const name = `تله\u200cها Ловушка <b>'; --\\ "🥷"`;

    const { id } = await (await server.player()).ok('POST', '/v1/decks', small(name));

    expect((await server.api.ok('GET', `/v1/decks/${id}`)).name).toBe(name);
  });

  it('lists the shipped decks, then my own, newest first, page by page', async () => {
    const [me, other] = await server.players(2);
    const mine = [];
    for (const player of [me, other, me, me]) {
      const { id } = await player.ok('POST', '/v1/decks', small());
      if (player === me) mine.push(id);
    }
    const pages = [await me.ok('GET', '/v1/decks?limit=2')];
    while (pages.at(-1).next) pages.push(await me.ok('GET', `/v1/decks?limit=2&after=${pages.at(-1).next}`));

    expect(pages.flatMap(ids)).toEqual([
      'academy',
      'night-school',
      'harbour',
      'cuttle',
      ...mine.sort().reverse(),
    ]);
    expect(ids(await server.api.ok('GET', '/v1/decks'))).toEqual([
      'academy',
      'night-school',
      'harbour',
      'cuttle',
    ]);
    expect(refusal(await me.get('/v1/decks?after=nothing'))).toBe('400 invalid-request');
  });

  it('stores one deck for one Idempotency-Key', async () => {
    const player = await server.player();
    const send = (deck) => player.post('/v1/decks', deck, { 'idempotency-key': 'k' });
    const first = await send(small());
    expect((await send(small())).body).toEqual(first.body);
    expect(refusal(await send(small('Other')))).toBe('422 idempotency-key-reused');

    // As if the first attempt had died after storing the deck.
    await server.sql("UPDATE idempotency_keys SET answer = NULL, leased_until = '1970-01-01'");

    expect((await send(small())).body).toEqual(first.body);
    expect((await player.ok('GET', '/v1/decks')).items).toHaveLength(5);
  });

  it('keeps exactly 100 decks for a player, even from uploads at once, until one is deleted', async () => {
    const player = await server.player();
    await server.sql(
      `INSERT INTO decks SELECT gen_random_uuid(), $1, 'Old', false, 1, '{}', now() FROM generate_series(1, 98)`,
      [player.id],
    );

    const replies = await Promise.all(Array.from({ length: 6 }, () => player.post('/v1/decks', small())));

    expect(replies.filter(({ status }) => status !== 201).map(refusal)).toEqual(
      Array(4).fill('409 too-many-decks'),
    );
    await player.ok('DELETE', `/v1/decks/${replies.find(({ status }) => status === 201).body.id}`);
    expect((await player.post('/v1/decks', small())).status).toBe(201);
  });

  it("lets nobody delete another player's deck or a shipped one", async () => {
    const [owner, other] = await server.players(2);
    const { id } = await owner.ok('POST', '/v1/decks', small());

    for (const deck of [id, 'academy']) {
      expect(refusal(await other.request('DELETE', `/v1/decks/${deck}`))).toBe('403 not-allowed');
    }
    expect((await server.api.get(`/v1/decks/${id}`)).status).toBe(200);
  });

  it('plays an uploaded deck, mixed with shipped ones, to the end and to a record that verifies offline, though it is deleted meanwhile', async () => {
    const author = await server.player();
    const deck = (await author.post('/v1/decks', DOJO, YAML)).body;
    const table = await startGame(server, {
      ruleset: 'ninjitsu',
      seats: 3,
      options: { decks: ['academy', deck.id, 'harbour'] },
    });
    await author.ok('DELETE', `/v1/decks/${deck.id}`);

    const end = await play(table);

    expect(end.status).toBe('finished');
    const cards = await server.api.ok('GET', `/v1/games/${table.id}/cards`);
    expect(withoutImages(cards.items.filter((card) => card.deck === 'Dojo'))).toEqual(
      withoutImages(deck.cards),
    );
    expect(refusal(await server.api.get(`/v1/decks/${deck.id}`))).toBe('404 deck-not-found');
    const { text } = await server.api.get(`/v1/games/${table.id}/record`);
    expect(text).toContain('Creaky Stair');
    expect(await verifyOffline(text)).toMatchObject({ valid: true, gameId: table.id });
  });
});

describe('refusals about decks', () => {
  const server = useServer();

  it('list every fault of an upload, and store nothing', async () => {
    const player = await server.player();

    const reply = await player.post(
      '/v1/decks',
      String(DOJO).replace('reveal', 'reval').replace('copies: 3', 'copies: 30'),
      YAML,
    );

    expect(refusal(reply)).toBe('400 invalid-deck');
    expect(reply.body.errors).toMatchObject([
      { pointer: '/cards/0/copies', line: 6, card: 'rice-bowl', field: 'copies', suggestion: null },
      {
        pointer: '/cards/2/trap/0/do',
        line: 25,
        card: 'creaky-stair',
        field: 'trap[0].do',
        suggestion: 'reveal',
      },
    ]);
    expect((await player.ok('GET', '/v1/decks')).items).toHaveLength(4);
  });

  it.each([
    ['no body', undefined, {}, '400 invalid-deck'],
    ['broken JSON', '{"name": ', {}, '400 invalid-deck'],
    ['NUL', small('a\0b'), {}, '400 invalid-deck'],
    ['deep nesting', '['.repeat(100_000), {}, '400 invalid-deck'],
    [
      'an alias bomb',
      Array.from({ length: 40 }, (_, n) => `a${n}: &a${n} [${n ? `*a${n - 1}, *a${n - 1}` : 'x'}]`).join(
        '\n',
      ),
      YAML,
      '400 invalid-deck',
    ],
    ['more than 256 KiB', ' '.repeat(256 * 1024 + 1), {}, '413 body-too-large'],
    ['a form', 'a=b', { 'content-type': 'application/x-www-form-urlencoded' }, '415 unsupported-media-type'],
  ])('answer an upload with %s', async (_, body, headers, expected) => {
    expect(refusal(await (await server.player()).post('/v1/decks', body, headers))).toBe(expected);
  });

  it('answer an upload without a token', async () => {
    expect(refusal(await server.api.post('/v1/decks', small()))).toBe('401 unauthenticated');
  });

  it.each([randomUUID(), 'constructor', '%00'])('answer an unknown id, such as %#', async (id) => {
    expect(refusal(await server.api.get(`/v1/decks/${id}`))).toBe('404 deck-not-found');
  });

  it('name the deck of a game that is unknown, or that repeats card ids', async () => {
    const player = await server.player();
    const pointers = async (decks) =>
      (await player.post('/v1/games', { ruleset: 'ninjitsu', seats: 2, options: { decks } })).body.errors.map(
        ({ pointer }) => pointer,
      );

    expect(await pointers(['nothing', 'academy', randomUUID()])).toEqual([
      '/options/decks/0',
      '/options/decks/2',
    ]);
    expect(await pointers(['academy', 'academy'])).toEqual(['/options/decks/1']);
  });

  it('can be forestalled with the published JSON Schema', async () => {
    expect(await server.api.ok('GET', '/v1/decks/schema.json')).toEqual(deckJsonSchema());
  });
});
