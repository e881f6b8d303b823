import escapeHtml from 'escape-html';
import { LANGUAGE_FACTS } from '../../domain/messages/languages.js';
import { type Message, say } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
import type { Preview } from './previews.js';

const BUTTONS: readonly [id: string, name: Message, path: string][] = [
  ['first', say('embed.toStart'), 'm18 5-7 7 7 7M6 5v14'],
  ['back', say('embed.back'), 'm15 5-7 7 7 7'],
  ['play', say('embed.play'), 'M7 4.5v15l12-7.5z'],
  ['forward', say('embed.forward'), 'm9 5 7 7-7 7'],
  ['last', say('embed.toEnd'), 'm6 5 7 7-7 7M18 5v14'],
];

function viewer({ url, table }: Required<Preview>, speech: Speech): string {
  const words = (message: Message): string => escapeHtml(speech.text(message));
  const buttons = BUTTONS.map(
    ([id, name, path]) =>
      `<button id="${id}" aria-label="${words(name)}" title="${words(name)}"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg></button>`,
  );
  const picture = `/v1/games/${table.id}/picture.svg?lang=${speech.language}&${table.query}`;
  return `<main data-game="${table.id}" data-moment="${escapeHtml(table.query)}" data-unreachable="${words(say('embed.unreachable'))}">
<img id="table" src="${escapeHtml(picture)}" alt="${escapeHtml(table.text)}">
<div class="row"><p id="caption" role="status"></p><a id="open" href="${escapeHtml(url)}" target="_blank">${words(say('embed.open'))}</a></div>
<div class="row" dir="ltr">${buttons.join('')}<input id="moment" type="range" min="1" aria-label="${words(say('embed.moment'))}"></div>
</main>
<script type="module" src="/embed.js"></script>`;
}

/** The only page that may be framed. It has its words from here, so that its script needs no catalogue. */
export function embedPage(preview: Preview | undefined, speech: Speech): string {
  const missing = escapeHtml(speech.text(say('embed.missing')));
  return `<!doctype html>
<html lang="${speech.language}" dir="${LANGUAGE_FACTS[speech.language].direction}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(preview?.title ?? 'Makimono')}</title>
<link rel="icon" href="/icons/192.png">
<link rel="stylesheet" href="/embed.css">
${preview?.table ? viewer({ ...preview, table: preview.table }, speech) : `<main><p class="missing">${missing}</p></main>`}
</html>
`;
}
