import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { Player } from '../../support/api.js';
import type { Mailbox } from '../../support/mailbox.js';
import type { TestServer } from '../../support/server.js';
import { CHROMIUM, launchChromium, NO_CHROMIUM, PLAIN_HOST } from './chromium.js';
import { seedEntropy } from './seeded-entropy.js';

const canRun = Boolean(CHROMIUM || process.env.CI);
if (!canRun) process.stderr.write(`Browser tests are skipped. ${NO_CHROMIUM}\n`);

export const describeInBrowser = canRun ? describe : describe.skip;

export interface Visit extends BrowserContextOptions {
  /** Another server than the usual one. */
  on?: { url: string };
  /** Signed in already. */
  as?: Player;
  /** Unless it is given, the table dwells on nothing. */
  pace?: string;
}

/** What the suites share. */
export interface Stage {
  server: TestServer;
  mailbox: Mailbox;
  visit: ReturnType<typeof useBrowser>;
}

/**
 * Chromium for the enclosing `describe`. Each visit is a phone of its own, on plain HTTP. A test fails if
 * a page throws, breaks the Content-Security-Policy or asks another host for anything.
 */
export function useBrowser(server: TestServer) {
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });

  return async function visit(
    link: string,
    { on = server, as, pace = 'instant', ...options }: Visit = {},
  ): Promise<Page> {
    const baseURL = on.url.replace('127.0.0.1', PLAIN_HOST);
    const saved = Object.entries({ pace, session: as?.account ?? null });
    const context = await browser.newContext({
      baseURL,
      viewport: { width: 375, height: 720 },
      reducedMotion: 'reduce',
      ...options,
    });
    await context.addInitScript(
      seedEntropy,
      `${expect.getState().currentTestName} ${browser.contexts().length}`,
    );
    context.setDefaultTimeout(40_000);
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on(
      'console',
      (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
    );
    context.on('request', (request) => {
      if (![baseURL, on.url].includes(new URL(request.url()).origin)) faults.push(request.url());
    });
    const page = await context.newPage();
    // Playwright's `storageState` would open a page of its own, which costs half as much again as the visit.
    const storing = await page.addInitScript(
      (entries) =>
        entries.forEach(([name, value]) => localStorage.setItem(`makimono.${name}`, JSON.stringify(value))),
      link.startsWith('/') ? saved : [],
    );
    await page.goto(link);
    await storing.dispose();
    return page;
  };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole('tab', { name });
export const copyField = (page: Page, name: string) => page.getByRole('group', { name }).locator('code');
export const gameIdOf = (page: Page) => /games\/([\w-]+)/.exec(page.url())![1]!;

/** The review's thread has a low priority, so a busy machine leaves it little. */
export const untilReviewed = (page: Page) =>
  page.getByText('Winning chances', { exact: true }).waitFor({ timeout: 200_000 });

export async function confirm(page: Page, name: string) {
  await button(page, name).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}
