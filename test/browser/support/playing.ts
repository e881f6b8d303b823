import type { Page } from 'playwright-core';

/** Waits until the page asks for a move or shows the result, and tells which. */
export async function isAsked(page: Page) {
  await page.locator('.prompt.asking, .outcome').waitFor();
  return !(await page.locator('.outcome').isVisible());
}

export async function clickNinjanMove(page: Page) {
  const piece = page.locator('.playable').first();
  const needsConfirming = (await piece.getAttribute('aria-pressed')) !== null;
  await piece.click();
  if (needsConfirming) await page.locator('.bar .primary').click();
}

/** Lays a secret first, and then goes for points: it steals, plays its best treasure, or draws. */
export async function clickNinjitsuMove(page: Page, made: number) {
  const [bar, question] = [page.locator('.bar'), await page.locator('.prompt strong').innerText()];
  const hand = page.locator('.held.playable');
  const stealable = page.locator('.slot.playable');
  const points = await hand.evaluateAll((cards) =>
    cards.map((card) => Number(card.querySelector('.points')?.textContent ?? 0)),
  );
  const best = Math.max(0, ...points);

  if (!question.startsWith('Your turn')) {
    if (await page.locator('.playable').count()) await page.locator('.playable').first().click();
    await bar.locator('.primary').last().click();
  } else if (made > 0 && (await stealable.count())) {
    await stealable.first().click();
    await bar.getByText(/^Steal/).click();
  } else if (best > 0) {
    await hand.nth(points.indexOf(best)).click();
    await bar.getByText(made === 0 ? 'Secret' : 'Treasure', { exact: true }).click();
  } else {
    await page.getByLabel('Draw from the deck').click();
  }
}

export async function playToTheEnd(page: Page, move: (page: Page, made: number) => Promise<unknown>) {
  for (let made = 0; await isAsked(page); made++) await move(page, made);
}

/** Presses Tab until the focus is on something that matches. */
export async function tabTo(page: Page, selector: string) {
  for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
    if (presses > 60) throw new Error(`Tab never reaches ${selector}.`);
    await page.keyboard.press('Tab');
  }
}
