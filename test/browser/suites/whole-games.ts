import type { Page } from 'playwright-core';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { button, copyField, gameIdOf, region, type Stage } from '../support/browser.js';
import { clickNinjanMove, clickNinjitsuMove, isAsked, playToTheEnd, tabTo } from '../support/playing.js';

export function wholeGames({ server, visit }: Stage) {
  async function passedChecks(page: Page) {
    await button(page, /^Verified here/).click();
    const names = await page.locator('[data-outcome=passed] b').allInnerTexts();
    await button(page, 'Close').click();
    return [...new Set(names)];
  }

  it.each([
    ['Ninjan', clickNinjanMove],
    ['Ninjitsu', clickNinjitsuMove],
  ])('lets two people play %s from an invite link, verify it and start a rematch', async (name, move) => {
    const host = await visit('/', {
      as: await server.player('Aiko'),
      viewport: { width: 1024, height: 720 },
    });
    await region(host, name).getByText('With friends').click();
    await host.getByLabel('Private').check();
    await host.getByLabel('By post').check();
    await button(host, 'Create the game').click();
    const invite = new URL(await copyField(host, 'Invite link').innerText());

    const guest = await visit(invite.pathname + invite.search);
    expect(await region(guest, 'Terms').innerText()).toMatch(/3 days each[^]*Only its players can see it/);
    await guest.getByLabel('Your name').fill('Bela');
    await button(guest, 'Join the game').click();
    await Promise.all([playToTheEnd(host, move), playToTheEnd(guest, move)]);

    expect(await guest.evaluate('[isSecureContext, "subtle" in crypto]')).toEqual([false, false]);
    const own = ['Seed.', 'Hash chain.', 'Rules.', 'Ending.', 'Signature.'];
    for (const page of [host, guest]) {
      expect(await passedChecks(page)).toEqual([
        ...own,
        'Your commitment.',
        'Your entropy.',
        'Your receipt.',
      ]);
    }
    const headlines = await Promise.all([host, guest].map((page) => page.locator('.outcome h2').innerText()));
    expect(headlines.filter((text) => text.includes('win'))).not.toEqual([]);

    const played = gameIdOf(host);
    await button(guest, 'Rematch').click();
    await guest.getByRole('heading', { name: `${name} rematch` }).waitFor();
    await button(host, /^(Accept the r|R)ematch$/).click();
    await host.waitForURL((url) => !url.pathname.includes(played));
    await region(guest, 'Table').waitFor();
    expect(gameIdOf(host)).toBe(gameIdOf(guest));
  });

  it('lets a first visitor play a bot to the end by keyboard alone', async () => {
    const page = await visit('/');
    await page.getByLabel('Your name').waitFor();
    await tabTo(page, 'input');
    await page.keyboard.type('Keiko\n');
    await button(page, 'Play a bot').first().waitFor();
    await tabTo(page, '.offer .primary');
    await page.keyboard.press('Enter');

    await playToTheEnd(page, async () => {
      await tabTo(page, '.playable');
      const isInHand = await page.locator('.held:focus').count();
      await page.keyboard.press('Enter');
      if (isInHand) await page.keyboard.press('Enter');
    });
    const finished = await server.api.view(gameIdOf(page));
    expect(finished).toMatchObject({
      status: 'finished',
      matchVersion: 2,
      seats: [{ name: 'Keiko' }, { bot: 'casual' }],
    });

    await tabTo(page, '.outcome .primary');
    await page.keyboard.press('Enter');
    await page.getByText('Round 1 of 9').waitFor();
    expect(await server.api.view(gameIdOf(page))).toMatchObject({
      status: 'running',
      rematchOf: finished.id,
    });
  });

  it('stays usable with more tabs than the browser has connections, and titles them all', async () => {
    const { id, players } = await startGame(server, { ruleset: 'ninjitsu', options: { firstSeat: 0 } });
    const first = await visit(`/games/${id}`, { as: players[0] });
    let page = first;
    for (let tabs = 1; tabs < 4; tabs++) {
      await region(page, 'Table').waitFor();
      // In a headless browser every tab is in sight.
      await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true })`);
      page = await first.context().newPage();
      await page.goto(first.url());
    }

    await button(page, 'Draw 2 cards').click();
    await eventually(async () => expect(await first.title()).toBe('Ninjitsu · Makimono'));
    await players[1]!.move(id, { type: 'draw' });
    await eventually(async () => expect(await first.title()).toBe('● Your turn · Ninjitsu · Makimono'));
  });

  it('heals from a server restart in mid-game, without a reload', async () => {
    const [me, other] = [await server.player('Aiko'), await server.player('Bela')];
    const game = await me.create({ ruleset: 'ninjitsu', seats: 2, options: { firstSeat: 0 } });
    await other.join(game);
    const page = await visit(`/games/${game.id}`, { as: me });
    await button(page, 'Draw 2 cards').click();
    await page.getByText(/^Waiting for/).waitFor();
    await page.evaluate('window.isSamePage = true');
    await eventually(async () => expect(await page.title()).toBe('Ninjitsu · Makimono'));

    await server.stop('SIGKILL');
    await page.getByText('Connection lost').waitFor();
    await server.start();
    await other.move(game.id, { type: 'draw' });

    expect(await isAsked(page)).toBe(true);
    await eventually(async () => expect(await page.title()).toBe('● Your turn · Ninjitsu · Makimono'));
    await page.getByText('Connection lost').waitFor({ state: 'detached' });
    await eventually(async () =>
      expect(await page.locator('.story').getByText('Bela draws a card.').count()).toBe(2),
    );
    await button(page, 'Draw 2 cards').click();
    await page.getByText('Turn 4', { exact: true }).waitFor();
    expect(await page.evaluate('window.isSamePage')).toBe(true);
  });
}
