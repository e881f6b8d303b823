import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { say, type Text } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../domain/time.js';
import { Database, type Tables } from '../../infra/database/database.js';
import { type Mail, mailboxOf, Mailer } from '../../infra/mail/mailer.js';
import { Background, type Job } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { renewing } from '../../infra/platform/leases.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { newId } from '../../infra/platform/secrets.js';
import { Rewinds } from '../../infra/uptime/rewinds.js';
import { Allowances } from '../players/allowances.js';
import { issueCode } from '../players/codes.js';
import { PlayerContacts } from '../players/player-contacts.js';
import { withPlayer } from '../players/player-lock.js';
import { PlayersService } from '../players/players.service.js';
import { SignIns } from './sign-ins.js';

const AT_ONCE = 4;
/** The job waits no longer for a slow mail server, so that it never holds up a stop. */
const PATIENCE_MS = 10 * SECOND_MS;
/** The wait before each further try, and the lease of this one. */
const RETRY_MS = MINUTE_MS;
/** Whoever asked has long stopped waiting by then. */
const STALE_MS = 30 * MINUTE_MS;
const MAX_ACCOUNTS_LISTED = 10;
const FOR_A_MAILBOX = [
  { limit: 3, windowMs: HOUR_MS },
  { limit: 10, windowMs: DAY_MS },
];

interface Letter {
  readonly id: string;
  readonly address: string;
  readonly playerId: string | null;
  readonly createdAt: Date;
}

type Content = Pick<Mail, 'to' | 'language' | 'subject' | 'text'>;

function contentOf(to: string, speech: Speech, subject: Text, paragraphs: readonly Text[]): Content {
  const text = paragraphs.map((paragraph) => speech.text(paragraph)).join('\n\n');
  return { to, language: speech.language, subject: speech.text(subject), text };
}

/** The queue of account mail. Codes are made as a letter is sent, so that none is ever stored. */
@Injectable()
export class AccountMail {
  private readonly job: Job;
  private sending = 0;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly allowances: Allowances,
    private readonly contacts: PlayerContacts,
    private readonly players: PlayersService,
    private readonly mailer: Mailer,
    private readonly signIns: SignIns,
    private readonly publicUrl: PublicUrl,
    background: Background,
    rewinds: Rewinds,
  ) {
    rewinds.add((tables, now) =>
      tables.letter.updateMany({ where: { dueAt: { gt: now } }, data: { dueAt: now } }),
    );
    this.job = background.every('send letters', 5 * SECOND_MS, () => this.sendDue());
  }

  /**
   * Queues a confirmation for the player, or else sign-in links. Past the mailbox's limit it does
   * nothing, in silence: a refusal would show a stranger that the address is in use.
   */
  async enqueue(address: string, playerId: string | null): Promise<void> {
    const of = playerId ? 'confirmations' : 'sign-in links';
    for (const cap of FOR_A_MAILBOX) {
      if ((await this.allowances.take({ of, ...cap }, mailboxOf(address))) > 0) return;
    }
    const now = this.clock.date();
    const data = { id: newId(now.getTime()), address, playerId, dueAt: now, createdAt: now };
    const insert = (tables: Tables): Promise<unknown> => tables.letter.createMany({ data });
    await (playerId ? withPlayer(this.database, playerId, insert) : insert(this.database.prisma));
    this.job.wake();
  }

  private async sendDue(): Promise<void> {
    if (this.sending >= AT_ONCE) return;
    const now = this.clock.now();
    const { letter: queue } = this.database.prisma;
    const isDue = { dueAt: { lte: new Date(now) } };
    const due = await queue.findMany({
      where: isDue,
      orderBy: { dueAt: 'asc' },
      take: AT_ONCE - this.sending,
    });
    if (due.length === 0) return;
    const letters = await queue.updateManyAndReturn({
      where: { ...isDue, id: { in: due.map(({ id }) => id) } },
      data: { dueAt: new Date(now + RETRY_MS) },
    });
    const all = Promise.all(letters.map((letter) => this.sendLeased(letter, now)));
    await Promise.race([all, sleep(PATIENCE_MS, undefined, { ref: false })]);
    if (letters.length === AT_ONCE) this.job.wake();
  }

  private async sendLeased(letter: Letter, now: number): Promise<void> {
    const renew = (): Promise<unknown> =>
      this.database.prisma.letter.updateMany({
        where: { id: letter.id },
        data: { dueAt: new Date(this.clock.now() + RETRY_MS) },
      });
    this.sending++;
    await renewing(renew, this.send(letter, now)).finally(() => this.sending--);
  }

  private async send({ id, address, playerId, createdAt }: Letter, now: number): Promise<void> {
    if (now - createdAt.getTime() < STALE_MS) {
      const mail = await (playerId
        ? this.confirmation(playerId, address, now)
        : this.signInLinks(address, now));
      // Each try has codes of its own, so it is a mail of its own.
      if (mail && (await this.mailer.send({ id: newId(now), ...mail })) === 'deferred') return;
    }
    await this.database.prisma.letter.deleteMany({ where: { id } });
  }

  /** It holds no word of the player's choosing, since anyone can have it sent anywhere. */
  private async confirmation(playerId: string, to: string, now: number): Promise<Content | null> {
    const done = await withPlayer(this.database, playerId, async (tables, { pendingEmail }) =>
      pendingEmail === to ? issueCode(tables, playerId, 'confirmation', now) : null,
    );
    if (!done?.output) return null;
    return contentOf(to, await this.players.speechFor(playerId), say('mail.confirm.subject'), [
      say('mail.confirm.asked', { site: this.publicUrl.of('/') }),
      say('mail.confirm.ifYou'),
      this.publicUrl.of(`/confirm#${done.output}`),
      say('mail.confirm.ifNot'),
    ]);
  }

  private async signInLinks(address: string, now: number): Promise<Content | null> {
    const players = await this.contacts.holdersOf(address, MAX_ACCOUNTS_LISTED);
    // The mail goes to an address as it was confirmed, never to a look-alike that was typed.
    const first = players.find(({ email }) => email === address) ?? players[0];
    if (!first?.email) return null;
    const [to, speech] = [first.email, await this.players.speechFor(first.id)];
    const links: string[] = [];
    for (const { id } of players) {
      const done = await withPlayer(this.database, id, async (tables, { name, email }) =>
        email === to
          ? `${speech.text(say('mail.signIn.account', { name }))}\n${this.signIns.linkFor(await issueCode(tables, id, 'mail-link', now))}`
          : null,
      );
      if (done?.output) links.push(done.output);
    }
    if (links.length === 0) return null;
    return contentOf(to, speech, say('mail.signIn.subject'), [
      say('mail.signIn.how'),
      ...links,
      say('mail.signIn.ifNot'),
    ]);
  }
}
