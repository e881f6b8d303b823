import type { Page } from 'playwright-core';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { PushBrowser } from '../../support/push-service.js';
import { useReceiver } from '../../support/receiver.js';
import { button, confirm, copyField, region, type Stage, tab } from '../support/browser.js';
import { comeBack, DESKTOP, SMALL_PHONE } from '../support/devices.js';
import { inspect } from '../support/inspection.js';

const alertOf = (page: Page) => page.getByRole('alert').last().innerText();

export function truth({ server, mailbox, visit }: Stage) {
  const newEndpoint = useReceiver();

  it('keeps the settings true while another device changes the account', async () => {
    const me = await server.player('Aiko');
    await mailbox.confirm(me, 'true@example.org');
    const page = await visit('/settings', { as: me, ...DESKTOP });
    await copyField(page, 'Recovery code').waitFor();
    await button(page, 'Get a pairing code').click();
    const code = await copyField(page, 'Pairing code').innerText();

    const phone = await visit(`/sign-in#${code}`, SMALL_PHONE);
    await phone.getByLabel('Name of this device').fill('Old phone');
    await button(phone, 'Sign in on this device').click();
    await phone.getByRole('heading', { name: 'Hello, Aiko' }).waitFor();
    await phone.getByRole('link', { name: 'Settings' }).click();
    await confirm(phone, 'Replace my recovery code');
    expect(await copyField(phone, 'Your new recovery code').innerText()).not.toBe(me.account.recoveryCode);
    await me.ok('PATCH', '/v1/me', { name: 'Zoë' });
    await button(page, 'Save').first().click();
    await comeBack(page);

    await page.getByText('Old phone has signed in.').waitFor();
    await eventually(async () =>
      expect(await page.getByLabel('Shown to other players').inputValue()).toBe('Zoë'),
    );
    const text = await page.locator('main').innerText();
    expect([text.includes(code), text.includes(me.account.recoveryCode)]).toEqual([false, false]);
    expect(await region(page, 'Tokens').innerText()).toMatch(
      /Old phone #\w{4}[^]*Where you signed up #\w{4}/,
    );

    await button(page, 'Remove my address').click();
    await region(page, 'Notices').getByText('Mail', { exact: true }).waitFor({ state: 'detached' });
    mailbox.refusals.push(550);
    await page.getByLabel('Your mail address').fill('refused@example.org');
    await button(page, 'Send a link').click();
    await page.getByText('refused@example.org is not confirmed yet. If no link comes').waitFor();
    await eventually(() => expect(mailbox.refusals).toEqual([]));

    const { id } = await startGame(server, { visibility: 'private' }, [me, await server.player()]);
    await phone.goto(`/games/${id}`);
    await region(phone, 'Table').waitFor();
    await button(page, /^Revoke Old phone/).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
    await phone.getByText('This browser has been signed out').waitFor();
    await phone.getByRole('link', { name: 'Sign in to play' }).waitFor();
    expect(await phone.getByRole('alert').count()).toBe(0);
  });

  it('lists a browser among the channels, and takes one group chat only once', async () => {
    const me = await server.player();
    const { subscription } = new PushBrowser(newEndpoint().url);
    await me.ok('POST', '/v1/me/channels', { kind: 'push', subscription });
    const page = await visit('/settings', { as: me, ...SMALL_PHONE });
    await region(page, 'Notices').getByText('Push to a browser').waitFor();
    const [field, { url }] = [page.getByLabel('Webhook address'), newEndpoint()];
    for (let times = 0; times < 2; times++) {
      await eventually(async () => expect(await field.inputValue()).toBe(''));
      await field.fill(url);
      await field.press('Enter');
    }
    await page.locator('form [aria-disabled=true]').waitFor({ state: 'detached' });
    expect(
      await region(page, 'Notices')
        .getByText(/^Discord at/)
        .count(),
    ).toBe(1);
  });

  it('tells namesakes apart at an open table, and forgets an erased player', async () => {
    const players = await Promise.all(['Aiko', 'Mirel', 'Bela'].map((name) => server.player(name)));
    const { id } = await startGame(server, { matchVersion: 2 }, players);
    await players[1]!.ok('POST', `/v1/games/${id}/messages`, { text: 'Forget me' });
    const page = await visit(`/games/${id}`, { as: players[0], ...SMALL_PHONE });
    await page.locator('.toast').getByText('Forget me').click();
    await page.locator('.chat').getByText('Forget me').waitFor();

    await players[2]!.ok('PATCH', '/v1/me', { name: 'Mi\u200brel' });
    await comeBack(page);
    const tags = players.slice(1).map((player) => `#${player.id.slice(-4)}`);
    await eventually(async () => {
      expect((await page.locator('.seat .name code').allInnerTexts()).map((tag) => tag.trim())).toEqual(tags);
      expect(await page.locator('.chat b').innerText()).toBe(`Mirel ${tags[0]}`);
    });

    await players[1]!.ok('DELETE', '/v1/me');
    await comeBack(page);
    await page.getByText('Forget me').waitFor({ state: 'detached' });
    await tab(page, 'Story').click();
    await eventually(async () => expect(await page.locator('main').textContent()).not.toContain('Mirel'));
  });

  it('says what is wrong with a form or a path in plain words', async () => {
    const { id, players } = await startGame(server);
    const page = await visit('/settings', { as: players[0], ...SMALL_PHONE });
    const said: string[] = [];
    const submit = async (label: string, text: string) => {
      await page.getByLabel(label).fill(text);
      await page.getByLabel(label).press('Enter');
      said.push(
        await page
          .locator('form', { has: page.getByLabel(label) })
          .getByRole('alert')
          .innerText(),
      );
    };
    await submit('Shown to other players', ' ');
    await submit('Days', '45');
    await page.goto('/new?game=ninjitsu');
    await page.getByRole('checkbox', { name: 'Academy' }).uncheck();
    await button(page, 'Create the game').click();
    said.push(await alertOf(page));
    await page.goto(`/games/${id}`);
    await tab(page, 'Chat').click();
    await submit('Say to the table', 'x'.repeat(501));

    expect(said).toEqual([
      'Write from 1 to 64 characters.',
      'Give a whole number from 1 to 30.',
      'Choose at least one deck.',
      'Write from 1 to 500 characters.',
    ]);
    expect(await page.getByLabel('Say to the table').inputValue()).toHaveLength(501);
    await page.evaluate(() => history.pushState(null, '', '/nope'));
    await page.getByRole('heading', { name: 'No such page' }).waitFor();
    expect(await inspect(page, 'no-page')).toEqual([]);
  });
}
