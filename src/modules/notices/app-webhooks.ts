import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { newId } from '../../infra/platform/secrets.js';
import { ownedApp } from '../apps/app-rows.js';
import { Consents } from '../apps/consents.js';
import { withCaller } from '../players/player-lock.js';
import { type ChannelRow, findChannels, insertChannel } from './channel-rows.js';
import type { Channel, NewChannel, SetAppWebhook } from './channels.dto.js';
import { Channels, shownChannel, shownWithSecret } from './channels.js';
import { Targets } from './sending/targets.js';
import { choicesOf } from './topics.js';

/** The one channel by which an app hears of all the players who consent to it. Its owner keeps it. */
@Injectable()
export class AppWebhooks {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly targets: Targets,
    private readonly channels: Channels,
    consents: Consents,
  ) {
    consents.onGiven(({ playerId }) => channels.catchUp({ playerId, groupGame: null }));
  }

  async find(appId: string, caller: Caller): Promise<Channel> {
    return shownChannel(await this.existing(appId, caller), caller.speech);
  }

  async set(appId: string, { playerId }: Caller, request: SetAppWebhook): Promise<NewChannel> {
    const { url, notices, quietSeconds } = request;
    await ownedApp(this.database.prisma, playerId, appId);
    await this.targets.requireAllowed(url);
    const [now, topics] = [this.clock.now(), choicesOf(request.topics)];
    const channel = await withCaller(this.database, playerId, async (tables) => {
      // The app may have been deleted while its address was looked up.
      await ownedApp(tables, playerId, appId);
      await tables.channel.deleteMany({ where: { appId, consentId: null } });
      return insertChannel(
        tables,
        { id: newId(now), playerId, appId, kind: 'webhook', url, notices, topics, quietSeconds },
        now,
      );
    });
    await this.channels.catchUp(channel);
    return shownWithSecret(channel);
  }

  async remove(appId: string, caller: Caller): Promise<void> {
    await this.channels.remove(caller, (await this.existing(appId, caller)).id);
  }

  private async existing(appId: string, { playerId }: Caller): Promise<ChannelRow> {
    await ownedApp(this.database.prisma, playerId, appId);
    const [channel] = await findChannels(this.database.prisma, { appId, consentId: null });
    if (!channel) throw new Problem('channel-not-found', say('channel.noneOfApp'));
    return channel;
  }
}
