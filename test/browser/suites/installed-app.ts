import type { Page } from 'playwright-core';
import type { Json, Player } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { usePushService } from '../../support/push-service.js';
import { button, region, type Stage } from '../support/browser.js';
import { inspect } from '../support/inspection.js';
import { standInForPush, WORKER_STAND_IN } from '../support/push-stand-in.js';
import { SMALL_PHONE } from '../support/sight.js';

const section = (page: Page) => region(page, 'Notices on this device');
const stored = (page: Page, name: string) => page.evaluate((key) => localStorage.getItem(key), name);
const channelsOf = async (player: Player): Promise<Json[]> =>
  (await player.ok('GET', '/v1/me/channels')).items;

export function installedApp({ server, visit }: Stage) {
  const newBrowser = usePushService();

  /** Browsers count loopback's own address as secure. */
  async function secureSettings(player: Player, offered: PushSubscriptionJSON[] = [], answer = 'granted') {
    const page = await visit(`${server.url}/replay`, { viewport: SMALL_PHONE });
    await page.addInitScript(standInForPush, { offered, answer });
    await page.evaluate(
      (text) => localStorage.setItem('makimono.session', text),
      JSON.stringify(player.account),
    );
    await page.goto(`${server.url}/settings`);
    await page.evaluate('navigator.serviceWorker.ready.then(() => undefined)');
    return page;
  }

  it('subscribes, shows a real notice with its badge, opens its game on a press, and unsubscribes', async () => {
    const [player, browser] = [await server.player('Aiko'), newBrowser()];
    const page = await secureSettings(player, [browser.subscription]);
    await button(page, 'Notify me here').press('Enter');
    await section(page).getByText('This browser gets your notices.').waitFor();
    expect(await stored(page, 'serverKey')).toBe((await server.api.ok('GET', '/v1/server')).pushKey);
    await region(page, 'Notices').getByText('Browser').waitFor();
    expect(await inspect(page, 'push')).toEqual([]);

    const [channel] = await channelsOf(player);
    await player.ok('PATCH', `/v1/me/channels/${channel.id}`, { quietSeconds: 0 });
    const { id } = await startGame(server, {}, [player, await server.player()]);
    await eventually(async () => expect(await stored(page, 'badge')).toBe('1'));
    await eventually(() => expect(browser.messages).toHaveLength(1));
    const [notice] = browser.messages;
    const [worker] = page.context().serviceWorkers();
    await worker!.evaluate(WORKER_STAND_IN);
    await worker!.evaluate(
      `fire(new PushEvent('push', { data: ${JSON.stringify(JSON.stringify(notice))} }))`,
    );
    await worker!.evaluate(`press(did[0][2].data)`);
    await worker!.evaluate(`press('https://other-name.invalid/settings')`);
    expect(await worker!.evaluate('did')).toEqual([
      ['show', notice.title, expect.objectContaining({ body: notice.body, tag: id })],
      ['badge', 1],
      ['open', `${server.url}/games/${id}`],
      ['focus', '/settings'],
    ]);

    await player.resign(id);
    await eventually(async () => expect(await stored(page, 'badge')).toBe('0'));
    await button(page, 'Stop notifying me here').click();
    await button(page, 'Notify me here').waitFor();
    expect([await channelsOf(player), await stored(page, 'held')]).toEqual([[], null]);
  });

  it('renews a subscription that the browser dropped, and ends it when its player has gone', async () => {
    const player = await server.player();
    const offered = [newBrowser().subscription, newBrowser().subscription];
    const page = await secureSettings(player, offered);
    await button(page, 'Notify me here').click();
    await button(page, 'Stop notifying me here').waitFor();
    const [first] = await channelsOf(player);
    await page.evaluate(() => localStorage.removeItem('held'));
    await page.reload();
    await eventually(async () => {
      expect((await channelsOf(player)).map(({ id }) => id === first.id)).toEqual([false]);
      expect(await stored(page, 'makimono.push')).toContain(offered[1]!.endpoint);
    });

    await page.evaluate(() => localStorage.removeItem('makimono.session'));
    await page.reload();
    await eventually(async () => expect(await stored(page, 'held')).toBeNull());
  });

  it('says why it cannot: plain HTTP, no push service, a refusal, or an iPhone’s tab', async () => {
    const player = await server.player();
    await section(await visit('/settings', { as: player }))
      .getByText('only from a site with a secure address')
      .waitFor();

    const unserved = await secureSettings(player);
    await button(unserved, 'Notify me here').click();
    await section(unserved).getByText('could not reach its push service').waitFor();

    const page = await secureSettings(player, [], 'denied');
    await button(page, 'Notify me here').click();
    await section(page).getByText('You have refused notices from this site').waitFor();
    await page.addInitScript(`delete window.PushManager;
      Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } })`);
    await page.reload();
    await section(page).getByText('Add to Home Screen').waitFor();
    expect(await channelsOf(player)).toEqual([]);
  });

  it('has a sound manifest, opens with no network, and stores the page and no answer of the API', async () => {
    const page = await secureSettings(await server.player());
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect([errors, JSON.parse(data!).display]).toEqual([[], 'standalone']);
    for (const path of ['/v1/server', '/nothing', '/learn/ninjan']) await page.goto(server.url + path);
    await page.locator('.coach').waitFor();
    const cached = await page.evaluate(async () => {
      const all = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return all.flat().map(({ url }) => new URL(url).pathname);
    });
    expect(cached).toEqual(['/']);

    const [worker] = page.context().serviceWorkers();
    await worker!.evaluate(`self.fetch = () => Promise.reject(new TypeError('Offline')); undefined`);
    await page.context().setOffline(true);
    await page.reload();
    await page.locator('.coach').waitFor();
  });

  it('tells a visitor of an unknown path in words', async () => {
    const page = await visit('/no/such/page');
    await page.getByRole('heading', { name: 'No such page' }).waitFor();
    expect(await page.title()).toBe('No such page · Makimono');
  });
}
