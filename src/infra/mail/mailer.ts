import { isIP } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import type { SendMailOptions } from 'nodemailer';
import { say } from '../../domain/messages/message.js';
import { Problem } from '../http/problem.js';
import { LOG, type Log } from '../platform/log.js';
import { PublicUrl } from '../platform/public-url.js';
import { SETTINGS, type Settings } from '../platform/settings.js';
import { causeOf, isFinal } from './failures.js';
import type { Smtp } from './smtp.js';

/** Mail is plain text only, so nothing that a player typed can become markup. */
export interface Mail extends Pick<SendMailOptions, 'attachments'> {
  /** The same on every attempt, so that a mailbox can drop a repeat. */
  readonly id: string;
  /** Mails with the same one are shown as a thread. */
  readonly thread?: string;
  readonly to: string;
  readonly language?: string;
  readonly subject: string;
  readonly text: string;
  readonly unsubscribeUrl?: string;
}

/** `rejected` is final; `deferred` is worth another try. */
export type MailOutcome = 'sent' | 'rejected' | 'deferred';

/** Spellings that many providers deliver to one mailbox count as one. */
export function mailboxOf(address: string): string {
  const [local = '', domain = ''] = address.normalize('NFKC').toLowerCase().split('@');
  return `${local.replace(/\+.*|\./g, '')}@${domain}`;
}

function domainOf(publicUrl: PublicUrl): string {
  const { hostname } = new URL(publicUrl.of('/'));
  return isIP(hostname) || hostname.startsWith('[') ? 'localhost' : hostname;
}

export function senderOf({ MAIL_FROM }: Settings, publicUrl: PublicUrl): SendMailOptions['from'] {
  return MAIL_FROM ?? { name: 'Makimono', address: `makimono@${domainOf(publicUrl)}` };
}

@Injectable()
export class Mailer {
  private smtp: Smtp | undefined;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly publicUrl: PublicUrl,
    @Inject(LOG) private readonly log: Log,
  ) {}

  requireConfigured(): void {
    if (this.settings.SMTP_URL) return;
    throw new Problem('mail-not-configured', say('channel.noSmtp'));
  }

  async send(mail: Mail): Promise<MailOutcome> {
    const { id, thread, to, language = 'en', subject, text, unsubscribeUrl, attachments } = mail;
    if (!this.settings.SMTP_URL) return 'rejected';
    const domain = domainOf(this.publicUrl);
    const unsubscribe = unsubscribeUrl && {
      'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    };
    try {
      // The library is loaded by the first mail, to keep it out of the start-up.
      this.smtp ??= new (await import('./smtp.js')).Smtp(this.settings);
      await this.smtp.send(to, {
        from: senderOf(this.settings, this.publicUrl),
        messageId: `<${id}@${domain}>`,
        references: thread && `<${thread}@${domain}>`,
        headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': language, ...unsubscribe },
        subject,
        text,
        attachments,
      });
      return 'sent';
    } catch (error) {
      const { code, command, responseCode } = error as Record<string, unknown>;
      const cause = `${causeOf(error)} "makimono doctor" tests the settings.`;
      this.log.warn({ code, command, responseCode, cause }, 'mail not sent');
      return isFinal(error) ? 'rejected' : 'deferred';
    }
  }
}
