import type { Page } from 'playwright-core';
import { guide as en } from '../../../src/domain/messages/catalogues/en/guide.js';
import { guide as fa } from '../../../src/domain/messages/catalogues/fa/guide.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import { eventually } from '../../support/eventually.js';
import { button, region, type Stage } from '../support/browser.js';
import { inspect } from '../support/inspection.js';
import { DESKTOP, isInSight, SMALL_PHONE, watchWrites } from '../support/sight.js';
import { untranslated, watchScripts } from '../support/translation.js';

const GAMES = ['ninjan', 'ninjitsu'];

/** What the screen points to: a red button if there is one, and otherwise what has a gold edge. */
async function pointedTo(page: Page) {
  const red = page.locator('.bar .primary');
  return (await red.count()) > 0 ? red.first() : page.locator('.playable').first();
}

/** Presses on until the game is over, and gives all that was said on the way. */
async function follow(page: Page, press: (said: string) => Promise<unknown>) {
  const said = new Set<string>();
  for (;;) {
    await page.locator('.coach, .prompt.asking, .outcome').waitFor();
    if (await page.locator('.outcome').count()) return [...said];
    const text = (await page.locator('.coach p, .prompt strong').allTextContents()).join();
    said.add(text);
    await press(text);
  }
}

/** Every text of a lesson that does not wait for a tie or for the end. */
const textsOf = (catalogue: Record<string, string>, game: string) =>
  Object.entries(catalogue)
    .filter(([key]) => key.startsWith(`web.guide.${game}.`) && !/tiebreak|farewell/.test(key))
    .map(([, text]) => text);

export function guides({ visit }: Stage) {
  it.each(GAMES)('leads a stranger through %s on a small phone, with no need to scroll', async (game) => {
    const page = await visit('/', { viewport: SMALL_PHONE });
    const [writes, languagesLoaded] = [watchWrites(page), watchScripts(page)];
    await page.locator(`a[href="/learn/${game}"]`).first().click();
    let presses = 0;
    const said = await follow(page, async () => {
      const target = await pointedTo(page);
      await eventually(async () => expect(await isInSight(target)).toBe(true));
      if (process.env.SCREENSHOTS) {
        const name = `lesson-${game}-${String(++presses).padStart(2, '0')}.png`;
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}` });
      }
      await target.click();
    });
    expect(said.filter((text) => textsOf(en, game).includes(text))).toEqual(textsOf(en, game));
    expect(writes).toEqual([]);
    expect(await languagesLoaded()).toEqual(['en audit.skipped']);
    expect(await inspect(page, `learnt-${game}`, { audit: game === 'ninjan' })).toEqual([]);

    await button(page, 'Start again').click();
    await page.getByText(textsOf(en, game)[0]!).waitFor();
  });

  it.each(GAMES)('finishes %s in Persian, whatever else is pressed on the way', async (game) => {
    const page = await visit(`/learn/${game}`, { viewport: SMALL_PHONE, locale: 'fa' });
    const rng = new Rng(game);
    const tried = new Set<string>();
    const said = await follow(page, async (text) => {
      if (tried.has(text)) return (await pointedTo(page)).click();
      tried.add(text);
      if (tried.size === 3) {
        expect(await untranslated(page, 'fa', [])).toEqual([]);
        expect(await inspect(page, `learning-${game}-fa`, { audit: game === 'ninjitsu' })).toEqual([]);
        await page.setViewportSize(SMALL_PHONE);
      }
      const strays = await page.locator('.board :is(.piece:not(.playable), .seat)').all();
      await rng.pick(strays).dispatchEvent('click');
      if (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
      await eventually(async () => expect(await isInSight(await pointedTo(page))).toBe(true));
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/astray-${game}-${tried.size + 10}.png` });
    });
    expect(said).toEqual(expect.arrayContaining(textsOf(fa, game)));
  });

  it.each(GAMES)('plays %s with the Enter key alone', async (game) => {
    const page = await visit(`/learn/${game}`, { viewport: DESKTOP });
    await follow(page, async () => {
      await page.locator('.cloth :is(.primary, .playable):focus').waitFor();
      await page.keyboard.press('Enter');
    });
    expect(await region(page, 'Result').innerText()).toContain('Now you know');
  });

  it('holds each event for a moment at the usual pace, and skips no further than the next note', async () => {
    const page = await visit('/learn/ninjitsu', { pace: 'relaxed' });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await eventually(async () => {
      await page.clock.runFor(100);
      if (!(await button(page, 'Skip').count())) await (await pointedTo(page)).click({ timeout: 2000 });
      expect(await page.locator('.prompt strong').allTextContents()).toEqual([
        expect.stringMatching(/^Pupil plays/),
      ]);
    });
    await button(page, 'Skip').click();
    await page.getByText(en['web.guide.ninjitsu.secret']).waitFor();
  });

  it('says so when the rules cannot be loaded, and tries again', async () => {
    const page = await visit('/');
    await page.context().route('**/assets/dealer-*', (route) => route.abort());
    await page.locator('a[href="/learn/ninjan"]').first().click();
    await page.getByRole('alert').getByText('The rules could not be loaded').waitFor();
    await page.context().unrouteAll();
    await button(page, 'Try again').click();
    await page.getByText(en['web.guide.ninjan.aim']).waitFor();
  });
}
