import { say } from '../../../domain/messages/message.js';
import { speechOf } from '../../../domain/messages/speeches.js';
import type { Notice } from '../notice.js';

export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

/** Cut between characters and before escaping, so that neither is ever split. */
export function fitted(text: string, escape: (text: string) => string, room: number): string {
  const whole = escape(oneLine(text));
  if (whole.length <= room) return whole;
  let kept = '';
  for (const character of oneLine(text)) {
    if (escape(kept + character).length >= room) break;
    kept += character;
  }
  return `${escape(kept)}…`;
}

/** The notice's events, one a line: as many of the latest as fit in `room` characters. */
export function storyOf({ data }: Notice, escape: (text: string) => string, room: number): string {
  const lines = data.events.map(({ text }) => escape(oneLine(text)));
  for (let cut = 0; ; cut++) {
    const earlier = data.earlierEvents + cut;
    const note = earlier > 0 ? [speechOf(data.language).text(say('notice.earlier', { count: earlier }))] : [];
    const story = [...note, ...lines.slice(cut)].join('\n');
    if (story.length <= room || cut === lines.length) return story;
  }
}
