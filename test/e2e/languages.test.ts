import { IntlMessageFormat } from 'intl-messageformat';
import { MakimonoClient } from '../../src/client/index.js';
import { type Json, refusal } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { play, RULESETS, slowDeal, startGame } from '../support/games.js';
import { useMailbox } from '../support/mailbox.js';
import { addChannel, deliver, TO_LOOPBACK } from '../support/notices.js';
import { useReceiver } from '../support/receiver.js';
import { useServer } from '../support/server.js';
import { TestSocket } from '../support/socket.js';
import { TestStream } from '../support/stream.js';
import { TestClock } from '../support/test-clock.js';

const endpoint = useReceiver();
const mailbox = useMailbox(TO_LOOPBACK);
const server = useServer({ clock: new TestClock(), env: mailbox.env });

const PICK = { en: 'Pick a card', fa: 'یک کارت انتخاب کنید', ru: 'Выберите карту' };
const isolated = (name: string) => `\u2068${name}\u2069`;

/** Every object in an answer that has a text for people. */
function textsIn(value: Json): { text: string; message: Json }[] {
  if (typeof value !== 'object' || value === null) return [];
  const text = value.label ?? value.summary ?? (value.event ? undefined : value.text);
  const inner = Object.entries(value).flatMap(([key, item]) =>
    key === 'message' || key === 'options' ? [] : textsIn(item),
  );
  return typeof text === 'string' ? [{ text, message: value.message }, ...inner] : inner;
}

describe('a request', () => {
  it.each([
    ['', '', 'en'],
    ['', 'de-DE, ru;q=0.8, en;q=0.5', 'ru'],
    ['', 'FA-ir', 'fa'],
    ['', 'de, fa;q=0', 'en'],
    ['?lang=ru', 'fa', 'ru'],
    ['?lang=fa-IR', '', 'fa'],
  ] as const)('with "%s" and Accept-Language "%s" is answered in %s', async (query, accepted, language) => {
    const { id, players } = await startGame(server);

    const { body, headers } = await players[0]!.get(`/v1/games/${id}${query}`, {
      'accept-language': accepted,
    });

    expect([body.prompt, headers.get('content-language')]).toEqual([
      { text: PICK[language], card: null },
      language,
    ]);
    expect(headers.get('vary')).toContain('Accept-Language');
  });

  it('is told which languages there are if it names another', async () => {
    const [inQuery, inPath] = [
      await server.api.get('/v1/rulesets?lang=de'),
      await server.api.get('/v1/messages/de'),
    ];

    expect(inQuery.body.errors).toEqual([
      { pointer: '/lang', detail: 'It must be one of these: en, fa and ru.' },
    ]);
    expect(refusal(inPath)).toBe('404 language-not-found');
  });

  it('may type a number or a code in Persian or Arabic digits', async () => {
    const player = await server.player('علی\u200cرضا');
    const inDigits = (zero: number) => (text: string) =>
      text.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
    const { recoveryCode } = player.account;

    for (const typed of [inDigits(0x6f0), inDigits(0x660)]) {
      expect((await server.api.ok('GET', `/v1/decks?limit=${typed('2')}`)).items).toHaveLength(2);
      expect((await server.api.ok('POST', '/v1/sign-ins', { code: typed(recoveryCode) })).name).toBe(
        'علی\u200cرضا',
      );
    }
  });
});

describe.each(RULESETS)('a game of %s', (ruleset) => {
  let answers: (query: string) => Promise<Json[]>;

  beforeAll(async () => {
    const players = [await server.player('علی'), await server.player('Вера')];
    const table = await startGame(server, { ruleset, deal: slowDeal(ruleset) }, players);
    const { version } = await play(table, { moves: 3 });
    await play(table, { moves: 40 });
    await players[0]!.post(`/v1/games/${table.id}/resignation`);
    const paths = [
      `?at=${version}&as=0&`,
      `?at=${version}&as=1&`,
      '/events?as=all&',
      '/cards?',
      '/replay?as=all&',
      '/review?',
    ];
    const all = [
      ...paths.map((path) => `/v1/games/${table.id}${path}`),
      '/v1/rulesets?',
      '/v1/decks/harbour?',
    ];
    await eventually(async () =>
      expect((await server.api.get(`/v1/games/${table.id}/review`)).status).toBe(200),
    );
    answers = (query) => Promise.all(all.map((path) => server.api.ok('GET', path + query)));
  });

  it.each(['fa', 'ru'])('has no Latin letter in any text in %s', async (language) => {
    const texts = textsIn(await answers(`lang=${language}`)).map(({ text }) => text);

    expect(texts.length).toBeGreaterThan(100);
    expect(texts.filter((text) => /[a-z]/i.test(text))).toEqual([]);
  });

  it.each(['en', 'fa', 'ru'])(
    'gives in %s a message beside each text, from which any ICU library makes it',
    async (language) => {
      const catalogue = await server.api.ok('GET', `/v1/messages/${language}`);
      const texts = textsIn(await answers(`lang=${language}&messages=true`));

      const rendered = texts.map(({ message }) =>
        new IntlMessageFormat(catalogue[message.key], language).format(message.params),
      );

      expect(rendered).toEqual(texts.map(({ text }) => text));
      expect(textsIn(await answers(`lang=${language}`)).filter(({ message }) => message)).toEqual([]);
    },
  );
});

it('isolates a name only where it runs the other way, and never a name field', async () => {
  const { id } = await startGame(server, {}, [await server.player('علی'), await server.player('Ben')]);
  const seatings = async (language: string) =>
    (await server.api.events(id, `&lang=${language}`)).slice(1, 3).map(({ text }) => text);

  expect(await seatings('en')).toEqual([`${isolated('علی')} takes seat 0.`, 'Ben takes seat 1.']);
  expect(await seatings('fa')).toEqual([
    'علی روی صندلی ۰ می‌نشیند.',
    `${isolated('Ben')} روی صندلی ۱ می‌نشیند.`,
  ]);
  expect((await server.api.view(id)).seats[0].name).toBe('علی');
});

it('takes back a legal move that has its message', async () => {
  const { id, players } = await startGame(server);
  const [move] = (await players[0]!.view(id, '?messages=true')).legalMoves;

  expect(move.message.parts.card[0].message.key).toBe('ninjan.card');
  expect((await players[0]!.move(id, move)).waitingFor).toEqual([1]);
});

it('tells each follower of one game in its own language', async () => {
  const { id, players } = await startGame(server);
  const stream = await TestStream.open(players[0]!, `/v1/games/${id}/stream`, { 'accept-language': 'ru' });
  const [persian, english] = [
    await TestSocket.open(players[0]!, { query: 'lang=fa' }),
    await TestSocket.open(players[0]!),
  ];
  await Promise.all([persian.follow(id), english.follow(id), stream.viewAt(1)]);

  const { version } = await players[1]!.move(id, (await players[1]!.view(id)).legalMoves[0]);

  const views = [
    (await english.reach(id, version)).view,
    (await persian.reach(id, version)).view,
    await stream.viewAt(version),
  ];
  expect(views.map(({ prompt }) => prompt.text)).toEqual(Object.values(PICK));
  expect(stream.of('event')[0].text).toBe('Player 1 выбирает карту.');
  const client = new MakimonoClient({ baseUrl: server.url, token: players[0]!.token, language: 'fa' });
  expect((await client.getGame(id)).prompt?.text).toBe(PICK.fa);
  for (const line of [stream, persian, english]) line.close();
});

describe('a cache', () => {
  it('never takes one language’s ETag for another’s, while the record is the same in all', async () => {
    const { id, players } = await startGame(server, { ruleset: 'ninjitsu' });
    await players[0]!.resign(id);
    const get = (path: string, headers: Record<string, string>) =>
      server.api.get(`/v1/games/${id}${path}`, headers);

    for (const path of ['/cards', '/replay']) {
      const etag = (await get(path, { 'accept-language': 'fa' })).headers.get('etag')!;
      const again = ['fa', 'ru'].map((language) =>
        get(path, { 'accept-language': language, 'if-none-match': etag }),
      );
      expect(
        (await Promise.all(again)).map(({ status, headers }) => [
          status,
          /Accept-Language/.test(headers.get('vary')!),
        ]),
      ).toEqual([
        [304, true],
        [200, true],
      ]);
    }
    expect((await get('/record?lang=fa&messages=true', {})).text).toBe((await get('/record', {})).text);
  });

  it('of answers to an Idempotency-Key words a retry as that retry asks', async () => {
    const player = await server.player();
    const deck = { name: 'Mine', cards: [{ id: 'coin', name: 'Coin', points: 2 }] };
    const upload = async (language: string) =>
      (await player.post(`/v1/decks?lang=${language}`, deck, { 'idempotency-key': 'deck' })).body.cards[0];

    expect([await upload('ru'), await upload('en'), await upload('fa')]).toMatchObject([
      { name: 'Coin', text: '2 очка.' },
      { text: '2 points.' },
      { text: '۲ امتیاز.' },
    ]);
  });

  it('of a review that release 1.0 kept in English makes it again for another language', async () => {
    const table = await startGame(server);
    await play(table, { moves: 1 });
    const { head } = await table.players[0]!.resign(table.id);
    const kept = { label: 'Choose \ufdd01', move: { type: 'draw' }, chance: 0 };
    const review = { decisions: [{ seq: 6, seat: 0, ...kept, preferred: kept, cost: 0 }], costliest: [] };
    await server.sql('INSERT INTO reviews (game_id, head, review) VALUES ($1, $2, $3)', [
      table.id,
      head,
      JSON.stringify(review),
    ]);
    const label = async (query: string) =>
      (await server.api.ok('GET', `/v1/games/${table.id}/review${query}`)).decisions[0]?.label;

    expect(await label('')).toBe('Choose Player 1');
    await eventually(async () => expect(await label('?lang=ru')).toMatch(/^Выбрать карту/));
  });
});

it('writes to two players of one game each in their own language', async () => {
  const [ali, vera] = [await server.player('علی'), await server.player('Вера')];
  expect(await ali.ok('PATCH', '/v1/me', { language: 'fa' })).toMatchObject({ name: 'علی', language: 'fa' });
  await vera.ok('PATCH', '/v1/me', { language: 'ru' });
  const hook = endpoint();
  await mailbox.confirm(ali, 'ali@example.org');
  await addChannel(vera, hook);
  await startGame(server, {}, [ali, vera]);

  await deliver(server);

  const mail = await mailbox.take('ali@example.org');
  expect(mail.subject).toBe(`علی، بازی نینجان در برابر ${isolated('Вера')} شروع شده و نوبت شماست`);
  expect([mail.headers.get('content-language'), mail.text.replace(/http\S+/g, '').match(/[a-z]/i)]).toEqual([
    'fa',
    null,
  ]);
  expect(hook.bodies[0].data).toMatchObject({
    language: 'ru',
    title: `Началась партия в «Ниндзян», играют ${isolated('علی')} и Вера`,
    events: expect.arrayContaining([expect.objectContaining({ text: 'Вера занимает место 1.' })]),
  });
});

it('gives a new player the language that they signed up in, and none if they asked for none', async () => {
  const signUp = async (query: string) =>
    (await server.api.ok('POST', `/v1/players${query}`, { name: 'A' })).language;

  expect([await signUp('?lang=ru'), await signUp('')]).toEqual(['ru', null]);
});
