import type { Browser, Page } from 'puppeteer-core';
import { FIXED_NINJAN_DEAL } from '../support/games.js';
import { useServer } from '../support/server.js';
import { describeInFirefox, launchFirefox } from './support/firefox.js';
import { DESKTOP } from './support/sight.js';

jest.setTimeout(300_000);

const textOf = async (page: Page, selector: string) =>
  (await page.waitForSelector(selector))!.evaluate((element) => element.textContent);

/** Presses what the table offers until it shows a result. */
async function playToTheEnd(page: Page) {
  while (await page.waitForSelector('.prompt.asking, .outcome')) {
    if (await page.$('.outcome')) return;
    const piece = (await page.$('.bar .primary')) ?? (await page.$('.playable'));
    await piece?.click();
  }
}

describeInFirefox('in Firefox', () => {
  const server = useServer();
  let browser: Browser;
  beforeAll(async () => void (browser = await launchFirefox()));
  afterAll(() => browser?.close());

  it('plays a whole game against a bot, verifies it, and plays a variation of its end', async () => {
    const player = await server.player('Aiko');
    const game = await player.create({ ruleset: 'ninjan', seats: 2, deal: FIXED_NINJAN_DEAL });
    await player.join(game, { bot: 'casual' });
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on('pageerror', (error) => faults.push(error));
    page.setDefaultTimeout(60_000);
    await page.setViewport(DESKTOP);
    await page.goto(`${server.url}/replay`);
    await page.evaluate((session) => {
      localStorage.setItem('makimono.session', session);
      localStorage.setItem('makimono.pace', '"instant"');
    }, JSON.stringify(player.account));

    await page.goto(`${server.url}/games/${game.id}`);
    await playToTheEnd(page);
    expect(await textOf(page, 'button.verdict')).toMatch(/Verified here: all \d+ checks passed/);
    const { status, version } = await player.view(game.id);
    expect(status).toBe('finished');

    await page.goto(`${server.url}/games/${game.id}/replay?at=${version}&as=0`);
    await page.locator('button::-p-text(Try another move)').click();
    await playToTheEnd(page);
    expect(await textOf(page, '.outcome')).toContain('In this variation');
    expect(await page.evaluate('navigator.serviceWorker.ready.then(({ scope }) => scope)')).toBe(
      `${server.url}/`,
    );
    expect(faults).toEqual([]);
  });
});
