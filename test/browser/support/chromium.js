import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The headless shell comes first, because it takes a third less time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** This list takes the place of Playwright's own. */
const UNWANTED_FEATURES = [
  // These would ask other hosts.
  ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
  // These get in the way of driving a page.
  ...['DestroyProfileOnBrowserClose', 'HttpsFirstBalancedModeAutoEnable', 'HttpsUpgrades', 'PaintHolding'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'LensOverlay', 'ThirdPartyStoragePartitioning'],
  // These cost about a second of CPU for each window.
  ...['SpareRendererForSitePerProcess', 'WebUIOmniboxAimPopup', 'WebUIOmniboxPopup'],
];

/** A name for loopback that browsers do not count as secure, so that pages get no `crypto.subtle`. */
export const PLAIN_HOST = 'table.test';

export const CHROMIUM =
  process.env.CHROMIUM ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    (path) => existsSync(path),
  );

export const NO_CHROMIUM = 'No Chromium was found. Put it on the PATH, or name it in CHROMIUM.';

export function launchChromium() {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-gpu',
      '--disable-smooth-scrolling',
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      // Pages live for seconds, on cores that are full already.
      '--js-flags=--no-turbofan --single-threaded-gc --min-semi-space-size=16',
      '--in-process-gpu',
      '--enable-features=NetworkServiceInProcess2',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
