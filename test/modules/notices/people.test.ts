import { type Json, type Player, refusal } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { codeIn, useMailbox } from '../../support/mailbox.js';
import { addChannel, deliver, deliveriesOf, moveOnce, TO_LOOPBACK } from '../../support/notices.js';
import { answer, useReceiver } from '../../support/receiver.js';
import { useServer } from '../../support/server.js';
import { DAY, SECOND, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
const endpoint = useReceiver();
const mailbox = useMailbox(TO_LOOPBACK);
const server = useServer({ clock, env: mailbox.env });
afterEach(() => server.sql('DELETE FROM channels'));

const UNRULY = '@everyone <!channel> <b>*x*</b>\r\nBcc: =?utf-8?q?a?= &';
const AS_STORED = UNRULY.replace('\r\n', ' ');
let addresses = 0;

async function reader(name = 'Aiko') {
  const [player, address] = [await server.player(name), `reader${addresses++}@example.org`];
  await mailbox.confirm(player, address);
  const channel = async () => (await player.ok('GET', '/v1/me/channels')).items[0];
  return { player, address, channel };
}

const against = async (player: Player, name = 'Ben') =>
  startGame(server, {}, [player, await server.player(name)]);

describe('mail', () => {
  it('says in one message that a game has started and waits, with a link and a receipt', async () => {
    const { player, address } = await reader('Zoë');
    const { id } = await against(player, '李雷 👩‍👩‍👧');

    await deliver(server);

    const mail = await mailbox.take(address);
    expect(mail.subject).toBe('Zoë, your game of Ninjan against 李雷 👩‍👩‍👧 has started, and it is your turn');
    expect(mail.text).toContain(`${server.url}/games/${id}\n`);
    expect(mail.text).toContain('The game starts with 2 seats.');
    expect(JSON.parse(mail.attachments[0].content)).toEqual(
      await player.ok('GET', `/v1/games/${id}/receipt`),
    );
    expect(mailbox.to(address)).toEqual([]);
  });

  it('carries the spectator’s picture, and none of a private game', async () => {
    const { player, address } = await reader();
    const { id } = await against(player);
    await deliver(server);
    const { attachments } = await mailbox.take(address);
    await startGame(server, { visibility: 'private' }, [player, await server.player()]);
    await deliver(server);

    expect(attachments[1]).toMatchObject({ contentType: 'image/png', contentDisposition: 'inline' });
    expect(attachments[1].content.toString('base64')).toBe(
      (await server.api.get(`/v1/games/${id}/picture.png`)).text,
    );
    expect((await mailbox.take(address)).attachments.map(({ filename }: Json) => filename)).toEqual([
      'receipt.json',
    ]);
  });

  it('keeps HTML, headers and line breaks in a name as text', async () => {
    const { player, address } = await reader();
    await against(player, UNRULY);

    await deliver(server);

    const mail = await mailbox.take(address);
    expect(mail).toMatchObject({ html: false, recipients: [address] });
    expect(mail.headers.has('bcc')).toBe(false);
    expect(mail.subject).toContain('<b>*x*</b> Bcc: = ?utf-8?q?a?= &');
    expect(mail.text).toContain(`${AS_STORED} takes seat 1.`);
  });

  it('goes to no address that is not confirmed', async () => {
    const player = await server.player();
    await player.ok('PUT', '/v1/me/email', { address: 'stranger@example.org' });
    await mailbox.take('stranger@example.org');

    expect(refusal(await player.post('/v1/me/channels', { kind: 'email' }))).toBe(
      '409 address-not-confirmed',
    );
    await against(player);
    await deliver(server);
    expect(mailbox.to('stranger@example.org')).toEqual([]);
  });

  const form = new FormData();
  form.set('List-Unsubscribe', 'One-Click');
  it.each([
    ['multipart', form],
    ['URL-encoded', new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })],
    ['empty', undefined],
  ])('stops at one %s POST, and not at a GET', async (_kind, body) => {
    const { player, address, channel } = await reader();
    await against(player);
    await deliver(server);
    const mail = await mailbox.take(address);
    const header = (name: string) => mail.headerLines.find(({ key }: Json) => key === name).line;
    expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    const url = /<(.+)>/.exec(header('list-unsubscribe'))![1]!;

    const scanned = await fetch(url, { redirect: 'manual' });
    expect(scanned.status).toBe(303);
    expect(scanned.headers.get('location')).toBe(`${server.url}/unsubscribe#${codeIn(mail, 'unsubscribe')}`);
    expect(await channel()).toMatchObject({ enabled: true });

    expect((await fetch(url, { method: 'POST', body, redirect: 'manual' })).status).toBe(204);
    expect(await channel()).toMatchObject({ enabled: false, disabledReason: 'unsubscribed' });
    await against(player);
    await deliver(server);
    expect(mailbox.to(address)).toEqual([]);
  });

  it('stops from the page that its link opens', async () => {
    const { player, address, channel } = await reader();
    await player.ok('POST', `/v1/me/channels/${(await channel()).id}/tests`);

    await server.api.ok('POST', `/v1/unsubscriptions/${codeIn(await mailbox.take(address), 'unsubscribe')}`);

    expect(await channel()).toMatchObject({ enabled: false });
  });

  it.each(['wrong', '%00'])('refuses to unsubscribe by the code %s', async (code) => {
    expect(refusal(await server.api.post(`/v1/unsubscriptions/${code}`))).toBe('403 invalid-code');
  });

  it.each([
    [451, 'delivered', 1],
    [550, 'failed', 0],
  ])('after a %i from the mail server, ends as %s', async (code, status, count) => {
    const { player, address, channel } = await reader();
    mailbox.refusals.push(code);
    await against(player);

    await deliver(server);
    await deliver(server, 6 * SECOND);

    expect(await deliveriesOf(player, await channel())).toMatchObject([{ status: 'pending' }, { status }]);
    expect(mailbox.to(address)).toHaveLength(count);
    await eventually(() => expect(server.log).toContain(`"responseCode":${code}`));
    expect(server.log).not.toContain(address);
  });

  it('tells its reader that another of their channels has been disabled, and what to do', async () => {
    const { player, address, channel } = await reader();
    await player.ok('PATCH', `/v1/me/channels/${(await channel()).id}`, { notices: [] });
    await addChannel(player, endpoint(answer(401)), { kind: 'discord' });
    await against(player);

    await deliver(server);

    expect(mailbox.to(address)).toMatchObject([
      {
        subject: 'Makimono has stopped your discord notices',
        text: expect.stringContaining('Make a new webhook'),
      },
    ]);
  });

  it('is held back at 100 a day', async () => {
    const { player, address } = await reader();
    await server.sql('DELETE FROM allowances');
    await against(player);
    await deliver(server);
    await server.sql('UPDATE allowances SET used = 99');
    await Promise.all([against(player), against(player)]);

    await deliver(server);
    expect(mailbox.to(address)).toHaveLength(2);
    await deliver(server, DAY);
    expect(mailbox.to(address)).toHaveLength(3);
  });

  it('is one channel, which can be tested, deleted and made again', async () => {
    const { player, address, channel } = await reader();
    expect(refusal(await player.post('/v1/me/channels', { kind: 'email' }))).toBe('409 too-many-channels');

    await player.ok('DELETE', `/v1/me/channels/${(await channel()).id}`);
    const made = await player.ok('POST', '/v1/me/channels', { kind: 'email' });
    await player.ok('POST', `/v1/me/channels/${made.id}/tests`);

    expect(made).toMatchObject({ url: null, secret: null });
    expect((await mailbox.take(address)).subject).toBe('Makimono’s notices will arrive here, Aiko');
  });
});

describe('a group’s chat', () => {
  /** The guest has moved, so the game waits for the host alone. */
  async function toldBy(kind: string) {
    const table = await against(await server.player(UNRULY));
    const [host, guest] = table.players as [Player, Player];
    await host.ok('PUT', '/v1/me/mentions', { discordId: '111111111111111111', slackId: 'U1111111' });
    await guest.ok('PUT', '/v1/me/mentions', { discordId: '222222222222222222', slackId: 'U2222222' });
    await moveOnce(guest, table.id);
    const hook = endpoint();
    await host.ok('PUT', `/v1/games/${table.id}/channel`, { kind, url: `${hook.url}?thread_id=5` });
    await deliver(server);
    expect(hook.received).toHaveLength(1);
    return { ...hook.received[0]!, link: `${server.url}/games/${table.id}` };
  }

  it('on Discord mentions the player who is waited for, and nothing in a name', async () => {
    const { path, body, link } = await toldBy('discord');

    expect(path).toMatch(/\?thread_id=5&wait=true$/);
    expect(body.allowed_mentions).toEqual({ parse: [], users: ['111111111111111111'] });
    const name = '@\u200beveryone \\<!channel\\> \\<b\\>\\*x\\*\\</b\\> Bcc: =?utf-8?q?a?= &';
    const lines = body.content.split('\n');
    expect(lines[0]).toBe(
      `<@111111111111111111> **${name}, your game of Ninjan against Ben has started, and it is your turn**`,
    );
    expect(lines).toContain(`${name} takes seat 0.`);
    expect(lines.at(-1)).toBe(`<${link}>`);
  });

  it('on Slack does the same, with names in plain text only', async () => {
    const { text, body, link } = await toldBy('slack');

    const [title, story, call] = body.blocks.map((block: Json) => block.text);
    expect([title.type, story.type]).toEqual(['plain_text', 'plain_text']);
    expect(title.text).toContain('&lt;!channel&gt; &lt;b&gt;*x*&lt;/b&gt; Bcc: =?utf-8?q?a?= &amp;');
    expect(call.text).toBe(`<@U1111111> <${link}>`);
    expect(text).not.toMatch(/<!|@everyone|U2222222/);
  });
});

describe('twin games that differ in unseen cards', () => {
  const cards = (suit: string) => [2, 3, 4, 5, 6, 7, 8, 9, 10].map((value) => `${suit}:${value}`);
  const [rock, scissors] = [cards('rock'), cards('scissors')];
  const piles = ['paper:1', 'paper:2', 'paper:3'];
  const blurred = (text: string) =>
    text.replace(/[0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{64,}|\d{4}-\d\d-\d\d[T ][\d:.]+|#[\w-]{24}/g, '…');

  /** Seat 0 has every kind of channel, and the group has one too. Seat 1 makes a move that shows no card. */
  async function noticesOf(game: object) {
    const { player, address } = await reader();
    const other = await server.player('Ben');
    const [group, ...own] = [endpoint(), endpoint(), endpoint(), endpoint()];
    for (const [index, kind] of ['webhook', 'discord', 'slack'].entries())
      await addChannel(player, own[index]!, { kind });
    const { id } = await startGame(server, game, [player, other]);
    await player.ok('PUT', `/v1/games/${id}/channel`, { kind: 'webhook', url: group.url });
    await moveOnce(other, id);
    await deliver(server);
    await deliver(server, 6 * DAY);
    const heard = [...[group, ...own].map((hook) => hook.received), mailbox.to(address)];
    expect(heard.map(({ length }) => length)).toEqual([3, 3, 2, 2, 2]);
    return heard.flat().map(({ subject = '', text }) => blurred(subject + text));
  }

  // Even the player's own hand differs, since others may read the channel.
  it('give the same notices of Ninjan', async () => {
    const twin = await noticesOf({ deal: [...piles, ...rock, ...scissors] });

    expect(await noticesOf({ deal: [...piles, ...scissors, ...rock] })).toEqual(twin);
  });

  it('give the same notices of Ninjitsu', async () => {
    const game = { ruleset: 'ninjitsu', seats: 2, options: { firstSeat: 1 } };
    const lobby = await (await server.player()).create(game);
    const deck = (await server.api.ok('GET', `/v1/games/${lobby.id}/cards`)).items.map(({ id }: Json) => id);
    const twin = await noticesOf({ ...game, deal: deck });

    expect(await noticesOf({ ...game, deal: deck.toReversed() })).toEqual(twin);
  });
});

it.each([
  ['discord', (body: Json) => body.embeds?.[0].image.url],
  ['slack', (body: Json) => body.attachments?.[0].image_url],
  ['webhook', (body: Json) => body.data.picture],
])(
  'gives %s the address of the spectator’s picture, and none for a private game',
  async (kind, pictureIn) => {
    const [player, hook] = [await server.player(), endpoint()];
    await addChannel(player, hook, { kind });
    const { id } = await against(player);
    await deliver(server);
    const [shown] = hook.bodies.splice(0).map(pictureIn);
    await startGame(server, { visibility: 'private' }, [player, await server.player()]);
    await deliver(server);

    const { version } = await player.view(id);
    expect(shown).toBe(`${server.url}/v1/games/${id}/picture.png?at=${version}&lang=en`);
    expect((await fetch(shown)).headers.get('content-type')).toBe('image/png');
    expect(pictureIn(hook.bodies.at(-1))).toBeUndefined();
  },
);
