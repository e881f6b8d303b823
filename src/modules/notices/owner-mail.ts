import { Injectable } from '@nestjs/common';
import { type Message, say } from '../../domain/messages/message.js';
import { Database } from '../../infra/database/database.js';
import { Mailer } from '../../infra/mail/mailer.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { PlayerContacts } from '../players/player-contacts.js';
import { PlayersService } from '../players/players.service.js';
import { type ChannelRow, findChannels } from './channel-rows.js';

/** A player by post would not notice that their notices have stopped, until a game was lost on time. */
@Injectable()
export class OwnerMail {
  constructor(
    private readonly database: Database,
    private readonly contacts: PlayerContacts,
    private readonly players: PlayersService,
    private readonly mailer: Mailer,
    private readonly publicUrl: PublicUrl,
  ) {}

  /** It is tried once, and only if the owner takes notices by mail. The channel itself keeps the advice. */
  async tellOfDisabling({ playerId, kind }: ChannelRow, id: string, advice: Message): Promise<void> {
    const [byMail] = await findChannels(this.database.prisma, {
      playerId,
      kind: 'email',
      disabledReason: null,
    });
    const to = byMail && (await this.contacts.addressesOf(playerId))?.email;
    if (!to) return;
    const speech = await this.players.speechFor(playerId);
    await this.mailer.send({
      id,
      to,
      language: speech.language,
      subject: speech.text(say('channel.stopped', { kind })),
      text: `${speech.text(advice)}\n\n${speech.text(say('channel.yours'))}\n${this.publicUrl.of('/settings')}`,
      unsubscribeUrl: this.publicUrl.of(`/unsubscribe/${byMail.secret}`),
    });
  }
}
