import type { Json } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { useReceiver } from '../../support/receiver.js';
import { button, confirm, copyField, region, type Stage } from '../support/browser.js';
import { inspect } from '../support/inspection.js';

const linkIn = (mail: Json, page: string) => new RegExp(`http://\\S+/${page}[^\\s>]+`).exec(mail.text)![0];

export function accounts({ server, mailbox, visit }: Stage) {
  const newEndpoint = useReceiver();

  async function mailWith(address: string, text: string) {
    for (;;) {
      const mail = await mailbox.take(address);
      if (mail.text.includes(text)) return mail;
    }
  }

  it.each(['unlisted', 'private'])(
    'leads from a notice of a game that is %s, through signing in, to the move',
    async (visibility) => {
      const address = `${visibility}@example.org`;
      const [me, other] = await server.players(2);
      await mailbox.confirm(me!, address);
      const [channel] = (await me!.ok('GET', '/v1/me/channels')).items;
      await me!.ok('PATCH', `/v1/me/channels/${channel.id}`, { quietSeconds: 0 });
      const { id } = await startGame(server, { ruleset: 'ninjitsu', visibility, options: { firstSeat: 1 } }, [
        other!,
        me!,
      ]);

      const page = await visit(linkIn(await mailWith(address, '/games/'), 'games/'));
      await page.getByRole('link', { name: 'Sign in to play' }).click();
      await page.getByLabel('Your mail address').fill(address);
      await button(page, 'Mail me a link').click();
      const link = linkIn(await mailWith(address, '/sign-in#'), 'sign-in#');
      const newTab = await page.context().newPage();
      await page.close();
      // As a mail scanner would, open it once without using it up.
      await newTab.goto(link);
      await button(newTab, 'Sign in on this device').waitFor();
      await newTab.reload();
      await button(newTab, 'Sign in on this device').click();
      await button(newTab, 'Draw 2 cards').click();
      await newTab.getByText(/^Waiting for/).waitFor();
      expect(newTab.url()).toBe(`${server.url}/games/${id}`);
      expect((await me!.view(id)).table.seats[1].handSize).toBe(6);
    },
  );

  it('confirms an address and unsubscribes, each only when the button is pressed', async () => {
    const [me, other] = await server.players(2);
    const page = await visit('/settings', { as: me });
    await page.getByLabel('Your mail address').fill('aiko@example.org');
    await button(page, 'Send a link').click();
    await page.goto(linkIn(await mailbox.take('aiko@example.org'), 'confirm#'));
    await button(page, 'Confirm').waitFor();
    expect((await me!.ok('GET', '/v1/me/email')).address).toBeNull();
    await button(page, 'Confirm').click();
    await page.getByText('aiko@example.org is confirmed.').waitFor();

    const mailChannel = async () => (await me!.ok('GET', '/v1/me/channels')).items[0];
    await me!.ok('PATCH', `/v1/me/channels/${(await mailChannel()).id}`, { quietSeconds: 0 });
    await startGame(server, {}, [other!, me!]);
    await page.goto(linkIn(await mailWith('aiko@example.org', '/unsubscribe#'), 'unsubscribe#'));
    await button(page, 'Unsubscribe').waitFor();
    expect(await inspect(page, 'unsubscribe')).toEqual([]);
    expect((await mailChannel()).enabled).toBe(true);
    await button(page, 'Unsubscribe').click();
    await page.getByText('No more notices').waitFor();
    expect((await mailChannel()).enabled).toBe(false);
  });

  it('signs in on another device with a pairing code, and signs that out by revoking its token', async () => {
    const me = await server.player('Aiko');
    await startGame(server, {}, [me, await server.player('Bela')]);
    const first = await visit('/settings', { as: me });
    await button(first, 'Get a pairing code').click();
    const code = await copyField(first, 'Pairing code').innerText();

    const second = await visit('/sign-in');
    await second.getByLabel('Pairing or recovery code').fill('WRONG-CODE0');
    await button(second, 'Sign in').click();
    await second.getByRole('alert').waitFor();
    await second.getByLabel('Pairing or recovery code').fill(` ${code.toLowerCase()} `);
    await button(second, 'Sign in').click();
    await region(second, 'Your turn').getByText('Bela').waitFor();
    await eventually(async () => expect(await second.title()).toBe('(1) Games · Makimono'));

    await first.reload();
    await button(first, /^Revoke Chrome on/).click();
    await first.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
    await second.getByLabel('Your name').waitFor();
  });

  it('changes the settings, and erases the account', async () => {
    const me = await server.player('Aiko');
    const endpoint = newEndpoint();
    const page = await visit('/settings', { as: me });
    await page.getByLabel('Shown to other players').fill('Zoë');
    await button(page, 'Save').first().click();
    await button(page, 'Saved').waitFor();
    // A longer one could reach into next year, whose days are counted apart.
    await page.getByLabel('Days').fill('1');
    await button(page, 'Go on holiday').click();
    await page.getByText('You have 29 days left').waitFor();
    await button(page, 'Come back now').click();
    await button(page, 'Go on holiday').waitFor();
    await page.getByLabel('Dark').check();
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');

    await page.getByLabel('Webhook', { exact: true }).check();
    await page.getByLabel('Webhook address').fill(endpoint.url);
    await button(page, 'Add').click();
    expect(await copyField(page, 'Its signing secret').innerText()).toMatch(/^whsec_/);
    await page.getByText('When, and what was sent').click();
    await page.getByLabel('A game starts').click();
    await button(page, 'Send a test').click();
    await page.getByText('The test was delivered.').waitFor();
    expect(endpoint.types).toEqual(['channel.test']);
    await eventually(async () =>
      expect((await me.ok('GET', '/v1/me/channels')).items[0].notices).not.toContain('game.started'),
    );

    await page.getByLabel('What it is for').fill('My bot');
    await button(page, 'Make a token').click();
    const authorization = `Bearer ${await copyField(page, 'The token').innerText()}`;
    expect((await server.api.get('/v1/me', { authorization })).body.name).toBe('Zoë');

    await confirm(page, 'Erase my account');
    await page.getByLabel('Your name').waitFor();
    expect((await me.get('/v1/me')).status).toBe(401);
  });
}
