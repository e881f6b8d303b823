import { Module } from '@nestjs/common';
import { MailModule } from '../../infra/mail/mail.module.js';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ReplaysModule } from '../replays/replays.module.js';
import { Announcer } from './announcer.js';
import { ChannelsController } from './channels.controller.js';
import { Channels } from './channels.js';
import { Composer } from './composer.js';
import { Contacts } from './contacts.js';
import { DeliveryHistory } from './delivery-history.js';
import { DeliveryQueue } from './delivery-queue.js';
import { Dispatcher } from './dispatcher.js';
import { GameChannelController } from './game-channel.controller.js';
import { GameChannels } from './game-channels.js';
import { MentionsController } from './mentions.controller.js';
import { Outbox } from './outbox.js';
import { Sender } from './sender.js';
import { Courier } from './sending/courier.js';
import { Resolver } from './sending/resolver.js';
import { Targets } from './sending/targets.js';
import { TestNotices } from './test-notices.js';
import { UnsubscribeController } from './unsubscribe.controller.js';

/** outbox → `Announcer` → deliveries → `Dispatcher` → `Sender` → `Courier` → receiver */
@Module({
  imports: [GamesModule, MailModule, PlayersModule, ReplaysModule],
  controllers: [ChannelsController, GameChannelController, MentionsController, UnsubscribeController],
  providers: [
    Announcer,
    Channels,
    Composer,
    Contacts,
    Courier,
    DeliveryHistory,
    DeliveryQueue,
    Dispatcher,
    GameChannels,
    Outbox,
    Resolver,
    Sender,
    Targets,
    TestNotices,
  ],
  exports: [Channels],
})
export class NoticesModule {}
