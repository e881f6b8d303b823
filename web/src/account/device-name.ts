import { t } from '../platform/words.js';

/** Each browser also names those that it descends from, so the first to match is the one. */
const BROWSERS = {
  edge: /Edg/,
  opera: /OPR/,
  firefox: /Firefox|FxiOS/,
  chrome: /Chrome|CriOS/,
  safari: /Safari/,
};

export function deviceName(): string {
  const { userAgent } = navigator;
  const brand = Object.entries(BROWSERS).find(([, mark]) => mark.test(userAgent))?.[0];
  const browser = brand ? t('web.account.brand', { brand }) : t('web.account.browser');
  // Android calls itself Linux first.
  const device = /iPhone|iPad|Android|Windows|Mac|Linux(?!; )/.exec(userAgent);
  return device ? t('web.account.browserOnDevice', { browser, device: device[0] }) : browser;
}
