import type { Page } from 'playwright-core';
import { catalogue as en } from '../../../src/domain/messages/catalogues/en/index.js';
import { web as enWeb } from '../../../src/domain/messages/catalogues/en/web.js';
import { catalogue as fa } from '../../../src/domain/messages/catalogues/fa/index.js';
import { web as faWeb } from '../../../src/domain/messages/catalogues/fa/web.js';
import { catalogue as ru } from '../../../src/domain/messages/catalogues/ru/index.js';
import { web as ruWeb } from '../../../src/domain/messages/catalogues/ru/web.js';
import { type Language, LANGUAGES } from '../../../src/domain/messages/languages.js';

export const WORDS = { en: { ...en, ...enWeb }, fa: { ...fa, ...faWeb }, ru: { ...ru, ...ruWeb } };

/** Names and codes that the catalogues themselves leave in Latin letters. */
const PROPER = [
  '6jizo',
  'Helvetiq',
  'Peter C. Hayward',
  'Kelly Jo',
  'API',
  'QR',
  'Discord',
  'Slack',
  'rock:7',
  'shuriken',
];

/** Runs in the page. All that is read or read out, but for codes and what is marked as another language. */
function textsOfPage(): string[] {
  const elements = document.body.querySelectorAll('*:not(code, noscript, body [lang])');
  const texts = [...elements].flatMap((element) => [
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
    ...['aria-label', 'aria-valuetext', 'title', 'alt'].map((name) => element.getAttribute(name) ?? ''),
  ]);
  return [...new Set([document.title, ...texts])];
}

/** The texts that have Latin letters outside the names, or in Persian, Latin digits. */
export async function untranslated(page: Page, language: Language, names: readonly string[]) {
  const allowed = [...PROPER, ...names].sort((a, b) => b.length - a.length);
  const foreign = language === 'fa' ? /[a-z\d]/i : /[a-z]/i;
  const texts = await page.evaluate(textsOfPage);
  return texts.filter((text) =>
    foreign.test(allowed.reduce((rest, name) => rest.replaceAll(name, ''), text)),
  );
}

/** Which languages' words are in the scripts that the page and its workers load from now on. */
export function watchScripts(page: Page): () => Promise<string[]> {
  const urls = new Set<string>();
  page.context().on('request', (request) => request.url().endsWith('.js') && urls.add(request.url()));
  return async () => {
    const read = async (url: string) => (await fetch(url.replace(new URL(url).hostname, '127.0.0.1'))).text();
    const code = (await Promise.all([...urls].map(read))).join();
    return LANGUAGES.flatMap((language) =>
      (['web.lobby.open', 'audit.skipped'] as const)
        .filter((key) => code.includes(WORDS[language][key]))
        .map((key) => `${language} ${key}`),
    );
  };
}
