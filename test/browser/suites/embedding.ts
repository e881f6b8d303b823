import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Browser, BrowserContext, Response } from 'playwright-core';
import { eventually } from '../../support/eventually.js';
import { play, slowDeal, startGame } from '../../support/games.js';
import { copyField, type Stage } from '../support/browser.js';
import { accessibilityFaults, inspect, layoutFaults } from '../support/inspection.js';

export function embedding({ server, visit }: Stage) {
  let html = '';
  const blog = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end(html),
  );
  beforeAll(() => new Promise<void>((resolve) => blog.listen(0, '127.0.0.1', resolve)));
  afterAll(() => void blog.close());

  /** A page of another origin, in a browser that has a token stored for the server. */
  async function blogPage(
    browser: Browser,
    storageState: Awaited<ReturnType<BrowserContext['storageState']>>,
    content: string,
  ) {
    html = `<!doctype html><link rel="icon" href="data:,"><h1>A blog</h1>${content}`;
    const page = await (await browser.newContext({ storageState })).newPage();
    const traffic: Response[] = [];
    page.on('response', (response) => traffic.push(response));
    await page.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}/`);
    return { page, traffic };
  }

  it('puts a replay on a page of another origin, which steps through it with no token and in under 100 KB', async () => {
    const table = await startGame(server, { ruleset: 'ninjitsu', deal: slowDeal('ninjitsu') });
    await play(table, { moves: 5 });
    await table.players[1]!.resign(table.id);
    const events = await server.api.events(table.id, '&as=0');
    const replay = await visit(`/games/${table.id}/replay?at=12&as=0`, { as: table.players[0] });
    await replay.getByText('Share this moment').click();
    await replay.getByText('Embed', { exact: true }).click();
    expect(await copyField(replay, 'Picture of this moment').innerText()).toContain(
      `/v1/games/${table.id}/picture.png?at=12&as=0`,
    );
    const code = await copyField(replay, 'Paste this into your page').innerText();
    expect(await inspect(replay, 'sharing')).toEqual([]);

    const context = replay.context();
    const { page, traffic } = await blogPage(context.browser()!, await context.storageState(), code);
    const frame = page.frameLocator('iframe');
    const shows = (seq: number) =>
      eventually(async () => {
        expect(await frame.getByRole('status').innerText()).toBe(events[seq - 1].text);
        expect(await frame.locator('#table').getAttribute('src')).toContain(`at=${seq}&as=0`);
      });
    await shows(12);
    const bodies = await Promise.all(
      traffic.filter((each) => each.status() === 200).map((each) => each.body()),
    );
    const loaded = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    for (const [name, seq] of [
      ['One step forward', 13],
      ['One step back', 12],
      ['To the end', events.length],
      ['To the start', 1],
      ['Play or pause', 3],
    ] as const) {
      await frame.getByRole('button', { name }).click();
      await shows(seq);
    }

    expect(loaded).toBeGreaterThan(2000);
    expect(loaded).toBeLessThan(100_000);
    const sent = (await Promise.all(traffic.map((each) => each.request().allHeaders()))).flatMap(Object.keys);
    expect(sent).toContain('accept');
    expect(sent.filter((name) => ['authorization', 'cookie'].includes(name))).toEqual([]);
  });

  it('follows a live game as a spectator, even in the browser of one who plays in it', async () => {
    const { id, players } = await startGame(server);
    const page = await visit(`/embed/${id}?lang=en`, { as: players[0] });
    const description = () => page.locator('#table').getAttribute('alt');
    await page.getByText('The cards are dealt').waitFor();

    await players[0]!.move(id, (await players[0]!.view(id)).legalMoves[0]);

    await eventually(async () => expect(await description()).toContain('Picked: a card face down'));
    expect(await description()).not.toContain('Your hand');
    expect([...(await page.evaluate(layoutFaults)), ...(await accessibilityFaults(page))]).toEqual([]);
  });

  it('is the only page that lets itself be framed', async () => {
    const { id } = await startGame(server);
    const context = (await visit('/')).context();
    const paths = [
      `/embed/${id}`,
      '/',
      `/games/${id}`,
      `/games/${id}/replay`,
      '/consent',
      '/docs',
      '/nowhere',
      `/v1/games/${id}/picture.svg`,
    ];
    const frames = paths.map((path) => `<iframe src="${server.url}${path}"></iframe>`);

    const { page } = await blogPage(context.browser()!, await context.storageState(), frames.join(''));

    const framed = page
      .mainFrame()
      .childFrames()
      .map((frame) => frame.url());
    expect(framed).toHaveLength(paths.length);
    expect(framed.filter((url) => url.startsWith(server.url))).toEqual([`${server.url}/embed/${id}`]);
  });
}
