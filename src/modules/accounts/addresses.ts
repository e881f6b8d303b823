import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import { DAY_MS, HOUR_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import { Mailer } from '../../infra/mail/mailer.js';
import { Clock } from '../../infra/platform/clock.js';
import { openMailChannel, removeMailChannel } from '../notices/channel-rows.js';
import { Channels } from '../notices/channels.js';
import { type Allowance, Allowances, networkOf } from '../players/allowances.js';
import { holderOfCode, useUpCode, withdrawCodes } from '../players/codes.js';
import { PlayerContacts, setAddresses } from '../players/player-contacts.js';
import { accountErased, withCaller, withPlayer } from '../players/player-lock.js';
import { AccountMail } from './account-mail.js';
import type { Email } from './accounts.dto.js';
import { invalidCode } from './sign-ins.js';

const FOR_A_PLAYER: Allowance = { of: say('counted.confirmations'), limit: 5, windowMs: DAY_MS };
const FOR_A_NETWORK: Allowance = { of: say('counted.mailRequests'), limit: 30, windowMs: HOUR_MS };

/** A player's mail address. Nothing but its confirmation is sent to it until it is confirmed. */
@Injectable()
export class Addresses {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly allowances: Allowances,
    private readonly contacts: PlayerContacts,
    private readonly mailer: Mailer,
    private readonly accountMail: AccountMail,
    private readonly channels: Channels,
  ) {}

  async find({ playerId }: Caller): Promise<Email> {
    const player = await this.contacts.addressesOf(playerId);
    if (!player) throw accountErased();
    return { address: player.email, pending: player.pendingEmail };
  }

  async propose({ playerId }: Caller, address: string, ip: string): Promise<Email> {
    this.mailer.requireConfigured();
    await this.allowances.spend(FOR_A_PLAYER, playerId);
    await this.allowances.spend(FOR_A_NETWORK, networkOf(ip));
    const email = await withCaller(this.database, playerId, async (tables, player) => {
      const pending = address === player.email ? null : address;
      // A code is good only for the address that it was sent to.
      if (pending !== player.pendingEmail) await withdrawCodes(tables, playerId, 'confirmation');
      await setAddresses(tables, playerId, { pendingEmail: pending });
      return { address: player.email, pending };
    });
    if (email.pending) await this.accountMail.enqueue(address, playerId);
    return email;
  }

  async confirm(code: string): Promise<Email> {
    const holder = await holderOfCode(this.database.prisma, code, ['confirmation'], this.clock.now());
    if (!holder) throw invalidCode();
    const { playerId } = holder;
    const done = await withPlayer(this.database, playerId, async (tables, { pendingEmail }) => {
      if (!(await useUpCode(tables, code)) || !pendingEmail) return null;
      await withdrawCodes(tables, playerId, 'confirmation', 'mail-link');
      await setAddresses(tables, playerId, { email: pendingEmail, pendingEmail: null });
      await openMailChannel(tables, playerId, this.clock.now());
      return pendingEmail;
    });
    if (!done?.output) throw invalidCode();
    await this.channels.catchUp({ playerId, groupGame: null });
    return { address: done.output, pending: null };
  }

  remove({ playerId }: Caller): Promise<void> {
    return withCaller(this.database, playerId, async (tables) => {
      await withdrawCodes(tables, playerId, 'confirmation', 'mail-link');
      await removeMailChannel(tables, playerId);
      await setAddresses(tables, playerId, { email: null, pendingEmail: null });
    });
  }

  /** It does not look the address up, so neither the answer nor its timing tells whether it is known. */
  async requestSignInLink(address: string, ip: string): Promise<void> {
    this.mailer.requireConfigured();
    await this.allowances.spend(FOR_A_NETWORK, networkOf(ip));
    await this.accountMail.enqueue(address, null);
  }
}
