import { createElement, Fragment, type ReactNode } from 'react';
import { isolatedIn } from '../../../src/domain/messages/isolate.js';
import { type Key, type Message, type ParametersOf, say } from '../../../src/domain/messages/message.js';
import { Renderer } from '../../../src/domain/messages/renderer.js';
import type { Catalogue } from '../../../src/domain/messages/text.js';
import { direction, language } from './language.js';

export { say };

// Every module that has words waits here, so its constants can be in the page's language too.
const { web } = (await import(`../../../src/domain/messages/catalogues/${language}/web.ts`)) as {
  web: Catalogue;
};
const renderer = new Renderer(language, web);
const commas = new Intl.ListFormat(language, { style: 'narrow' });

/** For a page that loads a part of the catalogues of its own. */
export function addWords(part: Catalogue): void {
  Object.assign(web, part);
}

/** A message as text, in the page's language. The page has no other catalogue than the web client's. */
export function t<Of extends Extract<Key, `web.${string}`>>(key: Of, ...params: ParametersOf<Of>): string {
  return renderer.text(say(key, ...params));
}

type Tags = Record<string, (inner: ReactNode) => ReactNode>;

const COMMON_TAGS: Tags = {
  b: (inner) => createElement('strong', null, inner),
  code: (inner) => createElement('code', null, inner),
  bdi: (inner) => createElement('bdi', null, inner),
};

const together = (pieces: ReactNode[]): ReactNode => createElement(Fragment, null, ...pieces);

/** A message whose tags become elements. Its parameters stay text. */
export function rich(message: Message, tags: Tags = {}): ReactNode {
  const wrappers = Object.entries({ ...COMMON_TAGS, ...tags }).map(
    ([name, wrap]) => [name, (inner: ReactNode[]) => wrap(together(inner))] as const,
  );
  return together(renderer.pieces<ReactNode>(message, Object.fromEntries(wrappers)));
}

/** For a name that stands where no `<bdi>` can. */
export function isolated(name: string): string {
  return isolatedIn(direction, name);
}

export function listed(names: readonly string[]): string {
  return t('web.text.list', { items: names });
}

/** Without an "and". */
export function commaListed(items: readonly string[]): string {
  return commas.format(items);
}
