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

export function mailOf(notice: Notice, code: string, publicUrl: PublicUrl): Omit<Mail, 'id' | 'to'> {
  const { title, url, players, game, receipt } = notice.data;
  const deadline = players[0]?.deadline;
  const paragraphs = [
    `${oneLine(title)}:\n${url}`,
    deadline && `Move by ${deadline.slice(0, 16).replace('T', ' ')} UTC.`,
    storyOf(notice, (text) => text, Infinity),
    receipt &&
      'The attached receipt is the server’s signed word on the game so far. Keep it to check the record.',
    `To stop these mails:\n${publicUrl.of(unsubscribePage(code))}`,
  ];
  return {
    thread: game?.id,
    subject: fitted(title, escapeSubject, SUBJECT_ROOM),
    text: paragraphs.filter(Boolean).join('\n\n'),
    unsubscribeUrl: publicUrl.of(`/unsubscribe/${code}`),
    attachments: receipt ? [{ filename: 'receipt.json', content: JSON.stringify(receipt) }] : [],
  };
}
