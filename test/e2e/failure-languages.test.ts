import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Json } from '../support/api.js';
import { startGame } from '../support/games.js';
import { useMailbox } from '../support/mailbox.js';
import { addChannel, deliver, TO_LOOPBACK } from '../support/notices.js';
import { answer, useReceiver } from '../support/receiver.js';
import { useServer } from '../support/server.js';
import { TestSocket } from '../support/socket.js';
import { TestClock } from '../support/test-clock.js';

const endpoint = useReceiver();
const mailbox = useMailbox(TO_LOOPBACK);
const server = useServer({ clock: new TestClock(), env: mailbox.env });

const RECORD = readFileSync(new URL('../fixtures/records/ninjan.json', import.meta.url), 'utf8');
const FAULTY_DECK = {
  name: 'Mine',
  cards: [{ id: 'Coin!', name: 'Coin', pionts: 2, trap: [{ do: 'drow' }] }],
};

/** What the refused requests below name: fields, values and a path. */
const CODES = [
  'docs errors JSON ruleset seats visibility unlisted public private deal clock card rock scissors paper',
  'Coin coin pionts points drow draw play skip steal move swap discard reveal hide peek take',
  'return put place copy pick name arrange mark shuffle pass extra-turn reverse cancel win lose for if either',
  'remember roll bid end-turn dodge redirect apply repeat have',
].flatMap((words) => words.split(' '));

function tampered() {
  const record = JSON.parse(RECORD);
  record.events.splice(4, 1);
  return record;
}

/** The Latin words of texts, but for codes and the names of fields. */
function englishIn(texts: string[], codes: string[]): string[] {
  const words = texts.flatMap((text) => text.replace(/[0-9a-f]{64}/g, '').match(/[a-z][\w-]+/gi) ?? []);
  return [...new Set(words)].filter((word) => !codes.includes(word));
}

const textsOf = (problem: Json): string[] => [
  problem.title,
  ...[problem, ...(problem.errors ?? [])].map(({ detail }) => detail),
];

describe.each(['fa', 'ru'])('in %s', (language) => {
  const lang = `?lang=${language}&messages=true`;

  async function expectMessages(told: { text: string; message: Json }[]) {
    const catalogue = await server.api.ok('GET', `/v1/messages/${language}`);
    const rendered = told.map(({ message }) =>
      new IntlMessageFormat(catalogue[message.key], language).format(message.params),
    );
    expect(rendered).toEqual(told.map(({ text }) => text));
  }

  it('a problem and its faults have no English, and have their messages', async () => {
    const { id, players } = await startGame(server);
    const player = players[0]!;

    const problems = (
      await Promise.all([
        player.get(`/v1/nothing${lang}`),
        player.get(`/v1/games/nothing/stream${lang}`),
        player.get(`/v1/games/${id}/record${lang}`),
        player.post(`/v1/games/${id}/moves${lang}`, { type: 'pick', card: 7 }),
        player.post(`/v1/games/${id}/start${lang}`),
        player.post(`/v1/games${lang}`, { seats: 9, visibility: 1, deal: 1, clock: [], x: 1 }),
        player.post(`/v1/games${lang}`, { ruleset: 'ninjan', seats: 2, deal: ['x'] }),
        player.post(`/v1/decks${lang}`, FAULTY_DECK),
        player.post(`/v1/audits${lang}`, []),
        player.post(`/v1/replays${lang}`, tampered()),
      ])
    ).map(({ body }) => body);

    expect(problems.map(({ code }) => code)).toEqual([
      'route-not-found',
      'game-not-found',
      'game-not-over',
      'invalid-request',
      'game-started',
      'invalid-request',
      'invalid-terms',
      'invalid-deck',
      'unreadable-record',
      'invalid-record',
    ]);
    expect(englishIn(problems.flatMap(textsOf), CODES)).toEqual([]);
    const told = problems.flatMap((problem) => [problem, ...(problem.errors ?? [])]);
    await expectMessages(told.map(({ detail, message }) => ({ text: detail, message })));
  });

  it('the socket refuses as REST does', async () => {
    const { id, players } = await startGame(server);
    const socket = await TestSocket.open(players[0]!, { query: lang.slice(1) });
    const move = { type: 'pick', card: 7 };

    const { problem } = await socket.request({ op: 'move', game: id, move });

    expect(problem).toEqual((await players[0]!.post(`/v1/games/${id}/moves${lang}`, move)).body);
    socket.close();
  });

  it('an audit’s findings have no English, and have their messages', async () => {
    const player = await server.player();

    const sound = await player.ok('POST', `/v1/audits${lang}`, RECORD);
    const flawed = await player.ok('POST', `/v1/audits${lang}`, tampered());

    const told = [
      ...sound.checks,
      ...sound.unproven.map((text: string, index: number) => ({
        text,
        message: sound.unprovenMessages[index],
      })),
      ...flawed.checks,
      { text: flawed.failure.reason, message: flawed.failure.message },
    ];
    expect(
      englishIn(
        told.map(({ text }) => text),
        [],
      ),
    ).toEqual([]);
    await expectMessages(told);
  });
});

it('refuses a path that cannot be read in the language asked for, and OAuth in English', async () => {
  const headers = { 'accept-language': 'ru' };

  const [path, oauth] = [
    await server.api.get('/v1/games/%zz', headers),
    await fetch(`${server.url}/oauth/token`, {
      method: 'POST',
      headers,
      body: new URLSearchParams('a=1&a=2'),
    }),
  ];

  expect([path.body.title, path.headers.get('content-language')]).toEqual([
    'Запрос не соответствует HTTP',
    'ru',
  ]);
  expect(await oauth.json()).toEqual({ error: 'invalid_request', error_description: 'a is given twice.' });
});

it('mails of a stopped channel in its owner’s language, and shows what happened in each reader’s', async () => {
  const [vera, ben] = [await server.player('Вера'), await server.player()];
  await vera.ok('PATCH', '/v1/me', { language: 'ru' });
  await mailbox.confirm(vera, 'vera@example.org');
  const [byMail] = (await vera.ok('GET', '/v1/me/channels')).items;
  await vera.ok('PATCH', `/v1/me/channels/${byMail.id}`, { notices: [] });
  const channel = await addChannel(vera, endpoint(answer(410)));
  await startGame(server, {}, [vera, ben]);

  await deliver(server);

  const mail = await mailbox.take('vera@example.org');
  expect(englishIn([mail.subject, mail.text.replace(/http\S+/g, '')], ['webhook'])).toEqual([]);
  const list = async (path: string) => (await vera.ok('GET', `/v1/me/channels${path}?lang=fa`)).items;
  expect((await list('')).find(({ id }: Json) => id === channel.id).disabledAdvice).toMatch(
    /^گیرنده پاسخ ۴۱۰ داد/,
  );
  expect(await list(`/${channel.id}/deliveries`)).toContainEqual(
    expect.objectContaining({ outcome: expect.stringMatching(/^گیرنده پاسخ ۴۱۰ داد/) }),
  );
});

it('words the names that the service gave to tokens, and no others', async () => {
  const player = await server.player();
  await player.ok('POST', '/v1/me/tokens', { name: 'Laptop', scope: 'read' });

  const { items } = await player.ok('GET', '/v1/me/tokens?lang=ru');

  expect(items.map(({ name }: Json) => name).sort()).toEqual(['Laptop', 'Регистрация']);
});
