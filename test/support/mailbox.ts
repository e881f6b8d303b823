import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { Json, Player } from './api.js';
import { eventually } from './eventually.js';

// Neither package has types.
const { SMTPServer } = createRequire(__filename)('smtp-server');
const { simpleParser } = createRequire(__filename)('mailparser');

/** The code at the end of a mail's link to this page. */
export const codeIn = (mail: Json, page: string) => new RegExp(`/${page}#(\\S+)`).exec(mail.text)![1]!;

/** An SMTP server on loopback. */
export class Mailbox {
  /** Settings for a server that starts after this. */
  readonly env: Record<string, string> = {};
  /** SMTP codes with which the next recipients are refused, in turn. */
  readonly refusals: number[] = [];
  private readonly mails: Json[] = [];
  private mayAnswer = Promise.resolve();
  private readonly server: Json;

  constructor(options: object = {}) {
    this.server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onRcptTo: (_address: Json, _session: Json, done: (error?: Error) => void) => {
        const responseCode = this.refusals.shift();
        done(responseCode ? Object.assign(new Error('Not now'), { responseCode }) : undefined);
      },
      onData: async (stream: Json, { envelope }: Json, done: () => void) => {
        const recipients = envelope.rcptTo.map(({ address }: Json) => address);
        this.mails.push({ ...(await simpleParser(stream)), recipients });
        await this.mayAnswer;
        done();
      },
      ...options,
    }).on('error', () => undefined);
  }

  /** Mails are taken in, and not acknowledged until the result is called. */
  holdAnswers() {
    let release!: () => void;
    this.mayAnswer = new Promise((resolve) => (release = resolve));
    return release;
  }

  async open() {
    const socket = this.server.listen(0, '127.0.0.1');
    await once(socket, 'listening');
    this.env.SMTP_URL = `smtp://127.0.0.1:${socket.address().port}`;
  }

  close() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  /** What has come for the address and has not been taken. */
  to(address: string): Json[] {
    return this.mails.filter((mail) => mail.recipients.includes(address));
  }

  /** Waits for the next mail to the address. */
  async take(address: string): Promise<Json> {
    await eventually(() => expect(this.to(address)).not.toEqual([]));
    return this.mails.splice(this.mails.indexOf(this.to(address)[0]), 1)[0];
  }

  async confirm(player: Player, address: string) {
    await player.ok('PUT', '/v1/me/email', { address });
    await player.ok('POST', '/v1/email-confirmations', { code: codeIn(await this.take(address), 'confirm') });
  }
}

/** Call it before `useServer`, and give that server its `env`. */
export function useMailbox(env: Record<string, string> = {}) {
  const mailbox = new Mailbox();
  Object.assign(mailbox.env, env);
  beforeAll(() => mailbox.open());
  afterAll(() => mailbox.close());
  return mailbox;
}
