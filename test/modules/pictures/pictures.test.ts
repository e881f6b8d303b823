import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../../src/domain/messages/languages.js';
import { range } from '../../../src/domain/rules/lists.js';
import { awkwardPlayers, CROWDED_NINJITSU, fillTable } from '../../browser/support/crowded-games.js';
import { type Api, type Json, refusal } from '../../support/api.js';
import { FIXED_NINJAN_DEAL, play, startGame } from '../../support/games.js';
import { useServer } from '../../support/server.js';
import { entered } from '../club/support.js';

const server = useServer();
const MARKUP = `</text><script>a("&'$&")</script>`;
const ESCAPED = '&lt;/text&gt;&lt;script&gt;a(&quot;&amp;&#39;$&amp;&quot;)&lt;/script&gt;';
const SVG_ELEMENTS = ['svg', 'desc', 'g', 'path', 'text'];

const elementsOf = (svg: string) => [...new Set([...svg.matchAll(/<(\w+)/g)].map(([, name]) => name))].sort();
const page = (path: string, headers = {}) => fetch(server.url + path, { headers });
const oembed = (path: string, more = '') =>
  page(`/oembed?url=${encodeURIComponent(server.url + path)}${more}`);
const tagsOf = async (path: string) =>
  Object.fromEntries(
    [...(await (await page(path)).text()).matchAll(/property="(og:[\w:]+)" content="([^"]*)"/g)].map((tag) =>
      tag.slice(1),
    ),
  );

/** With SCREENSHOTS set, it is also kept to be looked at. */
async function png(api: Api, path: string, name: string) {
  const bytes = Buffer.from((await api.get(path)).text, 'base64');
  if (process.env.SCREENSHOTS) {
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    writeFileSync(join(process.env.SCREENSHOTS, `picture-${name}.png`), bytes);
  }
  expect(bytes.subarray(1, 4).toString()).toBe('PNG');
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20), bytes };
}

async function arrangedNinjan(game: object = {}, names = ['Aiko', 'Ben']) {
  const players = await Promise.all(names.map((name) => server.player(name)));
  const hand = (suit: string) => range(9).map((index) => `${suit}:${index + 1}`);
  const deal = ['rock:-1', 'paper:-2', 'rock:10', ...hand('paper'), ...hand('scissors')];
  return startGame(server, { deal, ...game }, players);
}

describe('the table as text', () => {
  it('tells each viewer what they may see', async () => {
    const { id, players } = await arrangedNinjan({ title: 'Friday' });
    await players[0]!.move(id, { type: 'pick', card: 'paper:9' });
    const lines = (pick: string, ...last: string[]) => [
      'Ninjan · Friday · Round 1 of 9',
      'First pile · -1 point: rock -1',
      'Second pile · -2 points: paper -2',
      'Third pile · 10 points: rock 10',
      'Aiko · 0 points · 8 in hand',
      `  Picked: ${pick}`,
      'Ben · 0 points · 9 in hand',
      ...last,
      'Waiting for Ben',
      '',
    ];
    const read = async (api: Api) =>
      (await api.get(`/v1/games/${id}/picture.txt`)).text.replaceAll('−', '-').split('\n');

    expect(await read(server.api)).toEqual(lines('a card face down'));
    expect(await read(players[0]!)).toEqual(
      lines(
        'paper 9',
        'Your hand: paper 1, paper 2, paper 3, paper 4, paper 5, paper 6, paper 7 and paper 8',
      ),
    );
  });

  it.each([
    ['text/plain', 'text/plain'],
    ['text/plain, application/json;q=0.5', 'text/plain'],
    ['text/plain, application/json', 'application/json'],
    ['application/json, text/plain, */*', 'application/json'],
    ['text/html', 'application/json'],
  ])('is the view for Accept: %s only if that is %s', async (accept, type) => {
    const { id } = await arrangedNinjan();

    expect((await page(`/v1/games/${id}`, { accept })).headers.get('content-type')).toContain(type);
  });
});

describe('a picture', () => {
  it('may be kept by a shared cache only if it is the spectator’s, and is not painted twice', async () => {
    const { id, players } = await arrangedNinjan();
    const path = `/v1/games/${id}/picture.png`;
    const [own, others, anyone] = [
      await players[0]!.get(path),
      await players[1]!.get(path),
      await server.api.get(path),
    ];

    expect([own, anyone].map(({ headers }) => headers.get('cache-control'))).toEqual([
      'private, no-cache',
      'public, no-cache',
    ]);
    expect(anyone.headers.get('vary')).toContain('Authorization');
    expect(new Set([own.text, others.text, anyone.text]).size).toBe(3);
    const known = { 'if-none-match': own.headers.get('etag')! };
    expect((await players[0]!.get(path, known)).status).toBe(304);
    expect((await server.api.get(path, known)).text).toBe(anyone.text);
  });

  it('takes `at` and `as` as the view does', async () => {
    const { id, players } = await arrangedNinjan();
    const path = `/v1/games/${id}/picture.svg`;
    const [{ version }, dealt] = [await server.api.view(id), await players[1]!.get(path)];
    expect(refusal(await server.api.get(`${path}?as=1`))).toBe('403 game-not-over');
    expect(refusal(await server.api.get(`${path}?at=${version + 1}`))).toBe('404 event-not-found');
    await players[0]!.resign(id);

    const borrowed = await server.api.get(`${path}?as=1&at=${version}`);
    expect(borrowed.text).toBe(dealt.text);
    expect(borrowed.headers.get('cache-control')).toBe('private, no-cache');
    expect((await server.api.get(path)).text).toContain('>Ben wins</text>');
  });

  it.each(['ninjan', 'ninjitsu'])(
    'is drawn of every moment of a game of %s, within its frame',
    async (ruleset) => {
      const table = await startGame(server, { ruleset, seats: 3 });
      await play(table, { moves: 14 });
      for (const player of table.players.slice(1)) await player.resign(table.id);

      for (const at of range((await server.api.view(table.id)).version)) {
        const { text } = await server.api.get(`/v1/games/${table.id}/picture.svg?as=all&at=${at + 1}`);
        expect(text).toContain('viewBox="0 0 1200 630"');
        expect(text).not.toMatch(/NaN|Infinity|undefined|(translate|scale)\(-/);
      }
    },
  );

  it('leaves a mark for a name in a script that its fonts lack', async () => {
    const named = async (name: string) => {
      const { id } = await (await server.player(name)).create({ ruleset: 'ninjan', seats: 2 });
      return (await png(server.api, `/v1/games/${id}/picture.png`, 'open')).bytes;
    };

    expect(await named('李雷')).not.toEqual(await named('李雷雷'));
  });

  it.each([2, 5])(
    'shows both games with %i seats and the longest names, in every language',
    async (seats) => {
      const players = (await awkwardPlayers(server)).slice(0, seats);
      const title = 'Финал осеннего турнира';
      const ninjan = await startGame(server, { deal: FIXED_NINJAN_DEAL, title }, players);
      await play(ninjan, { moves: seats * 9 + 1 });
      const ninjitsu = await startGame(
        server,
        { ...CROWDED_NINJITSU, deal: CROWDED_NINJITSU.deal.slice(0, seats * 4) },
        players,
      );
      await (seats === 5 ? fillTable(ninjitsu) : play(ninjitsu, { moves: 9 }));

      for (const [name, { id }] of Object.entries({ ninjan, ninjitsu })) {
        for (const language of LANGUAGES) {
          const path = `/v1/games/${id}/picture.png?lang=${language}`;
          expect(await png(server.api, path, `${name}-${seats}-${language}`)).toMatchObject({
            width: 1200,
            height: 630,
          });
          expect((await png(players[0]!, path, `${name}-${seats}-${language}-seat`)).height).toBeGreaterThan(
            630,
          );
        }
      }
    },
  );

  it('holds half of a 200-card deck in one hand, and its names and markup stay text', async () => {
    const players = [await server.player(MARKUP), await server.player('W'.repeat(64))];
    const cards = range(200).map((index) => ({
      id: `card-${index}`,
      name:
        index === 0
          ? MARKUP
          : `${['Сокровище старого дракона', 'گنج اژدهای پیر', 'Hoard'][index % 3]} ${index} `
              .padEnd(index % 2 ? 80 : 0, 'W')
              .trim(),
      points: index % 9,
      action: Array(index === 0 ? 10 : 1).fill({ do: 'draw', count: 10 }),
    }));
    const deck = await players[0]!.ok('POST', '/v1/decks', { name: 'Large', cards });
    const game = {
      ruleset: 'ninjitsu',
      options: { decks: [deck.id], firstSeat: 0 },
      deal: ['card-0'],
      title: MARKUP,
    };
    const { id } = await startGame(server, game, players);
    const svg = (await players[0]!.get(`/v1/games/${id}/picture.svg`)).text;
    await png(players[0]!, `/v1/games/${id}/picture.png`, 'large-dealt');
    await players[0]!.move(id, { type: 'play', card: 'card-0', as: 'action' });

    expect(elementsOf(svg)).toEqual(SVG_ELEMENTS.toSorted());
    expect(svg).toContain(`>${ESCAPED}</text>`);
    expect((await players[0]!.view(id)).table.seats[0].handSize).toBe(103);
    for (const language of LANGUAGES) {
      const { height } = await png(
        players[0]!,
        `/v1/games/${id}/picture.png?lang=${language}`,
        `large-${language}`,
      );
      expect(height).toBeLessThan(1500);
    }
    for (const { image } of deck.cards.slice(0, 2)) {
      const path = image.replace(server.url, '');
      expect(elementsOf((await server.api.get(path)).text)).toEqual(SVG_ELEMENTS.toSorted());
      await png(server.api, path.replace('.svg', '.png'), path.split('/').at(-2));
    }
  });
});

describe('a card’s image', () => {
  it.each(['ninjan', 'ninjitsu'])('is its face in the reader’s language, in %s', async (ruleset) => {
    const { id } = await startGame(server, { ruleset });
    const { items } = await server.api.ok('GET', `/v1/games/${id}/cards?lang=fa`);

    for (const { image, name } of items as Json[])
      expect(await (await fetch(image)).text()).toContain(`<desc>${name}\n`);
    const path = items[0].image.replace(server.url, '').replace('.svg', '.png');
    expect(await png(server.api, path, `face-${ruleset}`)).toMatchObject({ width: 420, height: 588 });
    for (const owner of [`games/${id}`, 'decks/academy'])
      expect(refusal(await server.api.get(`/v1/${owner}/cards/constructor/face.png`))).toBe(
        '404 card-not-found',
      );
  });
});

describe('a link', () => {
  it('to a game has tags and an oEmbed answer, in which names stay text and no invite is', async () => {
    const { id } = await arrangedNinjan({}, ['Aiko', MARKUP]);
    const { version } = await server.api.view(id);

    expect(await tagsOf(`/games/${id}?invite=secret&as=1`)).toMatchObject({
      'og:title': `Ninjan: Aiko and ${ESCAPED}`,
      'og:description': `Round 1 of 9 · Waiting for Aiko and ${ESCAPED}`,
      'og:url': `${server.url}/games/${id}`,
      'og:image': `${server.url}/v1/games/${id}/picture.png?at=${version}&amp;lang=en`,
    });
    const found = /oembed" href="([^"]+)"/.exec(await (await page(`/games/${id}`)).text())![1]!;
    const answer: Json = await (await fetch(`${found}&maxwidth=400&dnt=1`)).json();
    expect(answer).toMatchObject({
      version: '1.0',
      type: 'rich',
      width: 400,
      title: `Ninjan: Aiko and ${MARKUP}`,
    });
    expect(answer.html).toContain(`<iframe src="${server.url}/embed/${id}" width="400"`);
    expect(elementsOf(answer.html)).toEqual(['iframe']);
    expect(await (await page(`/embed/${id}`)).text()).not.toContain('<script>');
  });

  it('to a replay shows its moment, and the game still if that is nonsense', async () => {
    const { id, players } = await arrangedNinjan();
    await players[1]!.resign(id);

    expect(await tagsOf(`/games/${id}/replay?at=5&as=all&lang=ru`)).toMatchObject({
      'og:title': expect.stringMatching(/^Повтор: .*Aiko и Ben$/),
      'og:image': `${server.url}/v1/games/${id}/picture.png?at=5&amp;as=all&amp;lang=ru`,
    });
    expect(await (await oembed(`/games/${id}/replay?at=5&as=0`)).json()).toMatchObject({
      html: expect.stringContaining(`/embed/${id}?at=5&amp;as=0"`),
    });
    expect(await tagsOf(`/games/${id}/replay?at=9999&as=7`)).toMatchObject({
      'og:description': 'Round 1 of 9 · Aiko wins',
    });
  });

  it('to a tournament says how it stands', async () => {
    const { id } = await entered(server, await server.players(3), { name: MARKUP });

    expect(await tagsOf(`/tournaments/${id}`)).toMatchObject({
      'og:title': ESCAPED,
      'og:description': 'A Ninjan tournament of 3 players. Entries are open.',
    });
    expect(await (await oembed(`/tournaments/${id}`)).json()).toMatchObject({ type: 'link', title: MARKUP });
  });

  it('to what is private is answered as one to nothing, even with its invite', async () => {
    const host = await server.player();
    const game = await host.create({ ruleset: 'ninjan', seats: 2, visibility: 'private' });
    const tournament = await entered(server, [host], { visibility: 'private' });
    const answers = async (path: string) => {
      const [shown, embedded] = [await page(path, host.authorization), await oembed(path)];
      return [shown.status, await shown.text(), embedded.status, ((await embedded.json()) as Json).detail];
    };

    for (const path of [
      `/games/${game.id}?invite=${game.invite}`,
      `/games/${game.id}/replay`,
      `/embed/${game.id}`,
      `/tournaments/${tournament.id}`,
    ]) {
      const answer = await answers(path);
      expect(answer).toEqual(await answers(path.replace(/[\da-f]{8}-/, '00000000-')));
      expect([answer[1], answer[2]]).toEqual([expect.not.stringContaining('og:'), 404]);
    }
  });

  it('is refused by oEmbed if it is another site’s, no address, or wanted as XML', async () => {
    const { id } = await arrangedNinjan();

    const answers = [
      await page(`/oembed?url=https://example.org/games/${id}`),
      await page('/oembed?url=x'),
      await oembed(`/games/${id}`, '&format=xml'),
    ];

    expect(answers.map(({ status }) => status)).toEqual([404, 400, 501]);
  });
});
