// Draws the installed app's icons from the logo.
import { readFileSync } from 'node:fs';
import { launchChromium } from '../test/browser/support/chromium.js';

const logo = readFileSync('web/src/art/logo.svg', 'utf8');
const [, ground] = /<rect[^>]* fill="([^"]+)"/.exec(logo);

// A phone cuts a maskable icon to a shape of its own, so that one has a full ground and a margin.
const ICONS = [
  { name: '192', size: 192, style: '' },
  { name: '512', size: 512, style: '' },
  { name: 'maskable', size: 512, style: `padding: 48px; background: ${ground}` },
];

const browser = await launchChromium();
const page = await browser.newPage();
for (const { name, size, style } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="display: grid; margin: 0; ${style}">${logo}`);
  await page.screenshot({ path: `web/public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
