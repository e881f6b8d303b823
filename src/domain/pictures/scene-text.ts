import { isolatedIn } from '../messages/isolate.js';
import { LANGUAGE_FACTS } from '../messages/languages.js';
import { say } from '../messages/message.js';
import type { Speech } from '../messages/speech.js';
import type { Scene, ShownZone } from './scene.js';

const parted = (parts: readonly string[]): string => parts.filter(Boolean).join(' · ');

/** The table in a few lines, for a chat, a terminal or a screen reader. */
export function sceneText(scene: Scene, speech: Speech): string {
  const { direction } = LANGUAGE_FACTS[speech.language];
  const listed = ({ label, cards, isHeap }: ShownZone): string =>
    isHeap || cards.length === 0
      ? label
      : speech.text(say('picture.zone', { label, cards: cards.map(({ caption }) => caption) }));
  const lines = [
    parted([scene.heading, scene.stage]),
    ...scene.middle.map(listed),
    ...scene.seats.flatMap(({ name, score, notes, zones }) => [
      parted([isolatedIn(direction, name), score, ...notes]),
      ...zones.filter(({ cards }) => cards.length > 0).map((zone) => `  ${listed(zone)}`),
    ]),
    scene.hand && listed(scene.hand),
    scene.status,
  ];
  // A line break or a terminal's escape in a card's name must not pass for the table's own.
  return lines.flatMap((line) => (line ? `${line.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')}\n` : [])).join('');
}
