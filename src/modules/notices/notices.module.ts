import { Module } from '@nestjs/common';
import { MailModule } from '../../infra/mail/mail.module.js';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ReplaysModule } from '../replays/replays.module.js';
import { ChannelsController } from './channels.controller.js';
import { Channels } from './channels.js';
import { Composer } from './composer.js';
import { DeliveryHistory } from './delivery-history.js';
import { DeliveryQueue } from './delivery-queue.js';
import { Dispatcher } from './dispatcher.js';
import { GameChannelController } from './game-channel.controller.js';
import { GameChannels } from './game-channels.js';
import { MentionsController } from './mentions.controller.js';
import { NoticesProjection } from './notices-projection.js';
import { OwnerMail } from './owner-mail.js';
import { Sender } from './sender.js';
import { NoticeTransport } from './sending/notice-transport.js';
import { Resolver } from './sending/resolver.js';
import { Targets } from './sending/targets.js';
import { TestNotices } from './test-notices.js';
import { UnsubscribeController } from './unsubscribe.controller.js';

/** commit → `NoticesProjection` → deliveries → `Dispatcher` → `Sender` → `NoticeTransport` → receiver */
@Module({
  imports: [GamesModule, MailModule, PlayersModule, ReplaysModule],
  controllers: [ChannelsController, GameChannelController, MentionsController, UnsubscribeController],
  providers: [
    NoticesProjection,
    Channels,
    Composer,
    NoticeTransport,
    DeliveryHistory,
    DeliveryQueue,
    Dispatcher,
    GameChannels,
    Resolver,
    OwnerMail,
    Sender,
    Targets,
    TestNotices,
  ],
  exports: [Channels, NoticesProjection],
})
export class NoticesModule {}
