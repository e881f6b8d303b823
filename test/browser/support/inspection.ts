import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

import type { Page } from 'playwright-core';

const AXE = readFileSync(createRequire(__filename).resolve('axe-core/axe.min.js'), 'utf8');

const SCREENS = [
  { width: 375, height: 720, colorScheme: 'dark' },
  { width: 1280, height: 800, colorScheme: 'light' },
] as const;

/** Runs in the page. */
export function layoutFaults(): string[] {
  const faults: string[] = [];
  const name = (element: Element) =>
    `${element.tagName}.${element.className} ${element.textContent?.slice(0, 30)}`;
  // A word of more letters than any of ours is a name, which may have to break.
  const hasBrokenWord = (element: Element) =>
    [...element.childNodes].some(
      (node) =>
        node instanceof Text &&
        [...node.data.matchAll(/(?<!\p{L})\p{L}{2,16}(?!\p{L})/gu)].some(({ 0: word, index }) => {
          // Chinese may break between any two characters.
          if (/\p{Script=Han}/u.test(word)) return false;
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
        }),
    );
  const scope = document.querySelector('dialog') ?? document.body;
  const shown = [
    ...scope.querySelectorAll<HTMLElement>('*:not(svg *, .unseen, .unseen *, .shield, option)'),
  ].filter((element) => element.checkVisibility());
  for (const element of shown) {
    const { left, right } = element.getBoundingClientRect();
    if (left < 0 || right > document.documentElement.clientWidth + 0.5)
      faults.push(`Off the screen: ${name(element)}`);
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const isShortened = getComputedStyle(element).textOverflow === 'ellipsis';
    const scrolls = element.matches('textarea[wrap=off]');
    if (
      hasText &&
      !isShortened &&
      !scrolls &&
      element.clientWidth > 0 &&
      element.scrollWidth > element.clientWidth + 1
    )
      faults.push(`Cut off: ${name(element)}`);
    if (element.matches('button, .button, label, nav a, h1, h2') && hasBrokenWord(element))
      faults.push(`Broken word: ${name(element)}`);
  }
  // The bar and a chat message float over the table, and a tab's panel scrolls, by design.
  const layer = (element: Element) => element.closest('.bar, .toast, [role=tabpanel]');
  const solid = shown.filter((element) =>
    element.matches('button, input, select, .piece, .tag, .name, .score, h1, h2'),
  );
  const boxes = solid.map((element) => ({ element, box: element.getBoundingClientRect() }));
  boxes.forEach(({ element, box }, index) => {
    for (const other of boxes.slice(0, index)) {
      const width = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const height = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      const areApart = layer(element) !== layer(other.element) || other.element.contains(element);
      if (width > 1 && height > 1 && !areApart)
        faults.push(`Overlap: ${name(element)} and ${name(other.element)}`);
    }
  });
  return faults;
}

export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (await page.evaluate('!window.axe')) await page.evaluate(`${AXE}; undefined`);
  return page.evaluate(`axe.run({ resultTypes: ['violations'], preload: false }).then(({ violations }) => violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ': ' + html.slice(0, 200))))`);
}

/** axe-core is slow, and screens share their styles. These stand for the others in the light theme. */
const AUDITED_IN_BOTH_THEMES = ['home', 'settings', 'ninjan-replay', 'question'];

/**
 * Checks a screen on a dark phone and a light desktop. With SCREENSHOTS set to a folder, it saves both there,
 * and axe-core sees both. A screen that has been audited in English needs no `audit` in other words.
 */
export async function inspect(page: Page, screen: string, { audit = true } = {}) {
  const faults: string[] = [];
  for (const { width, height, colorScheme } of SCREENS) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    const folder = process.env.SCREENSHOTS;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      await page.setViewportSize({
        width,
        height: await page.evaluate<number>('document.body.scrollHeight'),
      });
      await page.screenshot({ path: join(folder, `${screen}-${width}.png`) });
      await page.setViewportSize({ width, height });
    }
    const found = await page.evaluate(layoutFaults);
    if (audit && (folder || colorScheme === 'dark' || AUDITED_IN_BOTH_THEMES.includes(screen))) {
      found.push(...(await accessibilityFaults(page)));
    }
    faults.push(...found.map((fault) => `${screen} at ${width}: ${fault}`));
  }
  return faults;
}
