import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

const FIREFOX =
  process.env.FIREFOX ||
  ['firefox-esr', 'firefox']
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

const NO_FIREFOX = 'No Firefox was found. Put it on the PATH, or name it in FIREFOX.';

const canRun = Boolean(FIREFOX || process.env.CI);
if (!canRun) process.stderr.write(`The test in Firefox is skipped. ${NO_FIREFOX}\n`);

export const describeInFirefox = canRun ? describe : describe.skip;

export function launchFirefox() {
  if (!FIREFOX) throw new Error(NO_FIREFOX);
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    timeout: 120_000,
    extraPrefsFirefox: {
      // With no names and no proxy, it reaches no host but the server, which is given by its address.
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'dom.push.connection.enabled': false,
      'ui.prefersReducedMotion': 1,
    },
  });
}
