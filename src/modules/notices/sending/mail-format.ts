import { say } from '../../../domain/messages/message.js';
import { speechOf } from '../../../domain/messages/speeches.js';
import type { Mail } from '../../../infra/mail/mailer.js';
import type { PublicUrl } from '../../../infra/platform/public-url.js';
import type { Notice } from '../notice.js';
import { fitted, oneLine, storyOf } from './story.js';

const SUBJECT_ROOM = 200;

export function unsubscribePage(code: string): string {
  return `/unsubscribe#${code}`;
}

/** A mail program would decode `=?…?=` in a name to other text. */
function escapeSubject(text: string): string {
  return text.replaceAll('=?', '= ?');
}

export function mailOf(
  notice: Notice,
  code: string,
  publicUrl: PublicUrl,
  picture?: Buffer,
): Omit<Mail, 'id' | 'to'> {
  const { language, title, url, players, game, receipt } = notice.data;
  const speech = speechOf(language);
  const deadline = players[0]?.deadline;
  const paragraphs = [
    `${oneLine(title)}:\n${url}`,
    deadline && speech.text(say('mail.moveBy', { deadline: new Date(deadline) })),
    storyOf(notice, (text) => text, Infinity),
    receipt && speech.text(say('mail.receipt')),
    `${speech.text(say('mail.stop'))}\n${publicUrl.of(unsubscribePage(code))}`,
  ];
  return {
    language,
    thread: game?.id,
    subject: fitted(title, escapeSubject, SUBJECT_ROOM),
    text: paragraphs.filter(Boolean).join('\n\n'),
    unsubscribeUrl: publicUrl.of(`/unsubscribe/${code}`),
    attachments: [
      ...(receipt ? [{ filename: 'receipt.json', content: JSON.stringify(receipt) }] : []),
      ...(picture
        ? [{ filename: 'table.png', content: picture, contentDisposition: 'inline' as const }]
        : []),
    ],
  };
}
