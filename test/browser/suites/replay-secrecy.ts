import type { Page } from 'playwright-core';
import { DECK } from '../../../src/domain/rules/ninjan/cards.js';
import { tab, untilReviewed, type Stage } from '../support/browser.js';
import { openRecord, raceAgainstSecrets, recordOf, WASTED_TYPHOON } from '../support/records.js';
import { DESKTOP } from '../support/sight.js';

/** Aiko resigns while Botan's first pick lies face down. */
function abandonedNinjan(from: number) {
  const hidden = DECK.slice(from, from + 9);
  return recordOf({ ruleset: 'ninjan', deal: [...DECK.slice(0, 12), ...hidden] }, (match) => {
    const pick = { type: 'pick', card: hidden[0] };
    match.move(1, pick);
    match.resign(0);
  });
}

/** The secrets of both Ninjitsu games come to 13, since the result tells that much. */
const TWINS = {
  ninjitsu: () =>
    [WASTED_TYPHOON, ['cursed-idol', 'caltrops', 'sleight-of-hand', 'grappling-hook']].map(
      raceAgainstSecrets,
    ),
  ninjan: () => [20, 30].map(abandonedNinjan),
};

/** With every attribute, but for the ids that React numbers as it goes. */
const markupOf = (page: Page) =>
  page.evaluate(() => `${document.title}${document.body.innerHTML}`.replace(/_r_\w+?_/g, ''));

async function everyMoment(page: Page): Promise<string[]> {
  const slider = page.getByLabel('Moment', { exact: true });
  const seen = [await markupOf(page)];
  for (let stop = Number(await slider.getAttribute('max')); stop >= 0; stop--) {
    await slider.fill(String(stop));
    seen.push(await markupOf(page));
  }
  for (const name of ['Rules', 'Fairness', 'Story']) {
    await tab(page, name).click();
    seen.push(await markupOf(page));
  }
  return seen;
}

export function replaySecrecy({ visit }: Stage) {
  async function sightsOf(record: object) {
    const page = await visit('/replay', { viewport: DESKTOP });
    await openRecord(page, record);
    await untilReviewed(page);
    const all = await markupOf(page);
    // In Ninjitsu this names one of Botan's cards in the bar.
    for (const card of (await page.locator('.open-hand button').all()).slice(-1)) await card.click();
    const through = async (eyes: string, says: string) => {
      await page.getByLabel('Seen by').selectOption(eyes);
      await page.getByText(says).waitFor();
      return everyMoment(page);
    };
    const seat = await through('0', 'Only this player’s moves are judged here.');
    return { all, seat, spectator: await through('spectator', 'No moves are judged here.') };
  }

  it.each(['ninjitsu', 'ninjan'] as const)(
    'draws the same page for twin games of %s, through a seat’s eyes and a spectator’s',
    async (game) => {
      const [first, second] = TWINS[game]();
      const [one, other] = [await sightsOf(first!), await sightsOf(second!)];
      expect(one.all).not.toBe(other.all);
      expect(new Set(one.seat).size).toBeGreaterThan(3);
      expect(one.seat).toEqual(other.seat);
      expect(one.spectator).toEqual(other.spectator);
    },
  );
}
