import { Injectable } from '@nestjs/common';
import { Mailer } from '../../../infra/mail/mailer.js';
import { Clock } from '../../../infra/platform/clock.js';
import { PublicUrl } from '../../../infra/platform/public-url.js';
import { PushKeys } from '../../../infra/push/push-keys.js';
import { GameIndex } from '../../games/game-index.js';
import { SharedPictures } from '../../pictures/shared-pictures.js';
import { PlayerContacts } from '../../players/player-contacts.js';
import type { ChannelRow } from '../channel-rows.js';
import type { Notice } from '../notice.js';
import { mailOf } from './mail-format.js';
import { MAIL_OUTCOMES, type Outcome, outcomeOfAnswer, outcomeOfError } from './outcomes.js';
import { discordPost, slackPost, webhookPost } from './post-formats.js';
import { type Post, post } from './post.js';
import { pushPost } from './push-format.js';
import { Targets } from './targets.js';

/** Makes one attempt to bring a notice to a channel, in the form that the channel takes. */
@Injectable()
export class NoticeTransport {
  constructor(
    private readonly clock: Clock,
    private readonly contacts: PlayerContacts,
    private readonly mailer: Mailer,
    private readonly targets: Targets,
    private readonly publicUrl: PublicUrl,
    private readonly pushKeys: PushKeys,
    private readonly games: GameIndex,
    private readonly pictures: SharedPictures,
  ) {}

  /** `id` is the same on every attempt, so that the receiver can pass over a repeat. */
  async send(channel: ChannelRow, id: string, notice: Notice): Promise<Outcome> {
    const { kind, playerId } = channel;
    const [url, secret] = [channel.url ?? '', channel.secret ?? ''];
    const addressees = notice.data.players.map((player) => player.playerId);
    switch (kind) {
      case 'webhook':
        return this.post(channel, webhookPost(url, notice, id, secret, this.clock.date()));
      case 'discord':
        return this.post(
          channel,
          discordPost(url, notice, await this.contacts.mentions(addressees, 'discordId')),
        );
      case 'slack':
        return this.post(
          channel,
          slackPost(url, notice, await this.contacts.mentions(addressees, 'slackId')),
        );
      case 'push': {
        const waiting = (await this.games.openTurns([playerId])).length;
        return this.post(channel, await pushPost(channel, notice, waiting, await this.pushKeys.pair()));
      }
      case 'email': {
        const to = (await this.contacts.addressesOf(playerId))?.email;
        const mail = mailOf(notice, secret, this.publicUrl, await this.pictureOf(notice));
        return MAIL_OUTCOMES[to ? await this.mailer.send({ id, to, ...mail }) : 'rejected'];
      }
    }
  }

  /** A mail goes without its picture sooner than late. */
  private async pictureOf({ data: { picture, game, language } }: Notice): Promise<Buffer | undefined> {
    if (!picture || !game) return undefined;
    return this.pictures.pngOf({ id: game.id, at: game.version, language }).catch(() => undefined);
  }

  private async post({ kind }: ChannelRow, request: Post): Promise<Outcome> {
    const target = await this.targets.find(request.url);
    if ('refusal' in target) return { verdict: 'retry', text: target.refusal, pauseMs: 0 };
    return post(request, target.addresses).then(
      (answer) => outcomeOfAnswer(kind, answer, this.clock.now()),
      outcomeOfError,
    );
  }
}
