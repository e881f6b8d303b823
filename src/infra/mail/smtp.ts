import { once } from 'node:events';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import { MINUTE_MS, SECOND_MS } from '../../domain/time.js';
import type { Settings } from '../platform/settings.js';
import { NO_SMTPUTF8 } from './failures.js';

const TIME_LIMITS = {
  dnsTimeout: 10 * SECOND_MS,
  connectionTimeout: 10 * SECOND_MS,
  greetingTimeout: 30 * SECOND_MS,
  // RFC 5321, 4.5.3.2.6: a server may take this long over a mail, and to give up sooner is to send it twice.
  socketTimeout: 10 * MINUTE_MS,
};

function isLoopback(host = ''): boolean {
  return isIP(host) ? ipaddr.process(host).range() === 'loopback' : host === 'localhost';
}

/** The operator's mail server. */
export class Smtp {
  private readonly options: SMTPConnection.Options;
  private readonly transport: Transporter;

  constructor({ SMTP_URL = '', ALLOW_CLEAR_SMTP_PASSWORD }: Settings) {
    const given = parseConnectionUrl(SMTP_URL);
    const mayBeClear = ALLOW_CLEAR_SMTP_PASSWORD || 'ignoreTLS' in given || isLoopback(given.host);
    this.options = { ...TIME_LIMITS, requireTLS: 'auth' in given && !mayBeClear, ...given };
    this.transport = createTransport(this.options);
  }

  /** Connects and signs in, and sends nothing. */
  async verify(): Promise<void> {
    await this.transport.verify();
  }

  async send(to: string, mail: SendMailOptions): Promise<void> {
    // The library would send such an address to a server that has not offered to take it.
    if (/[^\p{ASCII}].*@/u.test(to) && !(await this.offersUnicode())) {
      throw Object.assign(new Error('SMTPUTF8 is not on offer'), { code: NO_SMTPUTF8 });
    }
    await this.transport.sendMail({ ...mail, to: { name: '', address: to } });
  }

  private async offersUnicode(): Promise<boolean> {
    const connection = new SMTPConnection(this.options).on('error', () => undefined);
    try {
      await new Promise<void>((resolve, reject) => {
        connection.connect((error) => (error ? reject(error) : resolve()));
        once(connection, 'end').then(() => reject(new Error('The connection closed.')), reject);
      });
      return /^250[ -]SMTPUTF8\b/im.test(connection.lastServerResponse || '');
    } finally {
      connection.close();
    }
  }
}
