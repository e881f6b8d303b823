import { isIP } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import type { SendMailOptions, Transporter } from 'nodemailer';
import { Problem } from '../http/problem.js';
import { LOG, type Log } from '../platform/log.js';
import { PublicUrl } from '../platform/public-url.js';
import { SETTINGS, type Settings } from '../platform/settings.js';

const TIMEOUT_MS = 10_000;

/** Mail is plain text only, so nothing that a player typed can become markup. */
export interface Mail extends Pick<SendMailOptions, 'attachments'> {
  /** The same on every attempt, so that a mailbox can drop a repeat. */
  readonly id: string;
  /** Mails with the same one are shown as a thread. */
  readonly thread?: string;
  readonly to: string;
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

@Injectable()
export class Mailer {
  private transport: Promise<Transporter> | undefined;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly publicUrl: PublicUrl,
    @Inject(LOG) private readonly log: Log,
  ) {}

  requireConfigured(): void {
    if (this.settings.SMTP_URL) return;
    throw new Problem(
      'mail-not-configured',
      'The operator has set no SMTP_URL. Use a webhook for notices, and a recovery or pairing code to sign in.',
    );
  }

  async send({ id, thread, to, subject, text, unsubscribeUrl, attachments }: Mail): Promise<MailOutcome> {
    const url = this.settings.SMTP_URL;
    if (!url) return 'rejected';
    const domain = this.domain();
    const unsubscribe = unsubscribeUrl && {
      'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    };
    try {
      const transport = await (this.transport ??= connect(url));
      await transport.sendMail({
        from: this.settings.MAIL_FROM ?? { name: 'Makimono', address: `makimono@${domain}` },
        to: { name: '', address: to },
        messageId: `<${id}@${domain}>`,
        references: thread && `<${thread}@${domain}>`,
        headers: { 'Auto-Submitted': 'auto-generated', ...unsubscribe },
        subject,
        text,
        attachments,
      });
      return 'sent';
    } catch (error) {
      // The server's own words are left out of the log, since they quote the address.
      const {
        code,
        command,
        responseCode = 0,
      } = error as { code?: string; command?: string; responseCode?: number };
      this.log.warn({ code, command, responseCode }, 'mail not sent');
      return responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA') ? 'rejected' : 'deferred';
    }
  }

  private domain(): string {
    const { hostname } = new URL(this.publicUrl.of('/'));
    return isIP(hostname) || hostname.startsWith('[') ? 'localhost' : hostname;
  }
}

/** The library is loaded by the first mail, to keep it out of the start-up. */
async function connect(url: string): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  return createTransport({
    url,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    dnsTimeout: TIMEOUT_MS,
  });
}
