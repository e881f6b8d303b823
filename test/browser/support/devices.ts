import type { Page } from 'playwright-core';

export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** As when the player switches back to the page. */
export const comeBack = (page: Page) =>
  page.evaluate(() => void document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));

/** With SCREENSHOTS set to a folder, saves what is on the screen just as it is. */
export async function snapshot(page: Page, name: string) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}
