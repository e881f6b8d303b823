import type { Page } from 'playwright-core';
import type { Json } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { FIXED_NINJAN_DEAL, play, startGame } from '../../support/games.js';
import { button, region, type Stage } from '../support/browser.js';
import { inspect } from '../support/inspection.js';
import { clickNinjanMove, playToTheEnd, tabTo } from '../support/playing.js';
import { openRecord, raceAgainstSecrets, WASTED_TYPHOON } from '../support/records.js';
import { DESKTOP, SMALL_PHONE, watchWrites } from '../support/sight.js';
import { untranslated, watchScripts } from '../support/translation.js';

/** `draws` is the tests' own count of random numbers. */
const stored = (page: Page) =>
  page.evaluate(async () =>
    JSON.stringify([{ ...localStorage, draws: 0 }, { ...sessionStorage }, await indexedDB.databases()]),
  );

export function variations({ server, visit }: Stage) {
  it('plays a timed game on from a bot’s seat to another end, and sends and stores nothing', async () => {
    const [host] = await server.players(1);
    const clock = { startSeconds: 3600, incrementSeconds: 60, capSeconds: 3600, onTimeout: 'forfeit' };
    const { id } = await host!.create({ ruleset: 'ninjan', seats: 2, deal: FIXED_NINJAN_DEAL, clock });
    await host!.join({ id }, { bot: 'random' });
    await eventually(async () => {
      const { status, legalMoves } = await host!.view(id);
      if (legalMoves.length > 0) await host!.move(id, legalMoves[0]);
      expect(status).toBe('finished');
    });
    const { frames } = await server.api.ok('GET', `/v1/games/${id}/replay?as=1`);
    const fork = frames.find(
      ({ table, waitingFor }: Json) => table?.round === 6 && table.phase === 'pick' && waitingFor.includes(1),
    );

    const page = await visit(`/games/${id}/replay?at=${fork.seq}&as=1`, { viewport: SMALL_PHONE });
    await button(page, /^Verified here/).waitFor();
    const [writes, before] = [watchWrites(page), await stored(page)];
    await button(page, 'Try another move').click();
    await page.locator('.prompt.asking').waitFor();
    expect(await page.locator('h1').innerText()).toMatch(/^Ninjan variation\s+Round 6/);
    expect(await page.title()).toContain('variation');
    expect(await page.locator('.held').count()).toBe(fork.table.seats[1].hand.length);
    expect(await page.getByRole('timer').count()).toBe(0);
    expect(await inspect(page, 'variation')).toEqual([]);
    await playToTheEnd(page, clickNinjanMove);
    expect(await region(page, 'Result').innerText()).toContain(`In the real game: ${frames.at(-1).text}`);

    await button(page, 'Back to the replay').click();
    expect(await page.locator('.caption').innerText()).toBe(fork.text);
    expect([writes, await stored(page)]).toEqual([[], before]);
  });

  it('mends a file’s last move by keyboard, and takes it back', async () => {
    const page = await visit('/replay', { viewport: DESKTOP });
    await openRecord(page, raceAgainstSecrets(WASTED_TYPHOON));
    const requests: string[] = [];
    page
      .context()
      .on('request', (request) => !request.url().includes('/assets/') && requests.push(request.url()));
    const press = async (selector: string) => {
      await page.locator(selector).waitFor();
      await tabTo(page, selector);
      await page.keyboard.press('Enter');
    };
    const scores = () => page.locator('.score').allInnerTexts();
    await page.keyboard.press('End');
    await press('button:text-is("Try another move")');
    await press('.held.playable');
    const before = await scores();
    expect(before[0]).toMatch(/^30/);
    await press('.bar button:text-is("Action")');
    await page.getByRole('tabpanel').getByText('Botan plays Typhoon').waitFor();
    await page.locator('.prompt.asking').waitFor();
    expect(parseInt((await scores())[0]!)).toBeLessThan(21);

    await press('button:text-is("Take back a move")');
    await eventually(async () => expect(await scores()).toEqual(before));
    await press('button:text-is("Back to the replay")');
    await page.locator('button:text-is("Try another move"):focus').waitFor();
    expect(requests).toEqual([]);
  });

  it('offers each seat that was to move, and loads no language but the page’s', async () => {
    const table = await startGame(server, { seats: 3, deal: FIXED_NINJAN_DEAL });
    await play(table, { moves: 1 });
    for (const player of table.players.slice(1)) await player.resign(table.id);
    const page = await visit('/replay', { viewport: SMALL_PHONE, locale: 'fa' });
    const languagesLoaded = watchScripts(page);
    await page.goto(`/games/${table.id}/replay`);
    await button(page, 'امتحان حرکتی دیگر').click();
    await page.getByLabel('به‌جای').selectOption('2');
    const [dealt] = FIXED_NINJAN_DEAL.slice(21, 30);
    await page.locator(`.held [data-flight="${dealt}"]`).waitFor();
    expect(
      await untranslated(
        page,
        'fa',
        table.players.map(({ account }) => account.name),
      ),
    ).toEqual([]);
    expect(await inspect(page, 'variation-fa', { audit: false })).toEqual([]);
    expect(await languagesLoaded()).toEqual(['fa web.lobby.open', 'fa audit.skipped']);
  });
}
