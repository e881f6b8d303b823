import { Module } from '@nestjs/common';
import { MailModule } from '../../infra/mail/mail.module.js';
import { PushModule } from '../../infra/push/push.module.js';
import { AppsModule } from '../apps/apps.module.js';
import { GamesModule } from '../games/games.module.js';
import { PicturesModule } from '../pictures/pictures.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ReplaysModule } from '../replays/replays.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { AppWebhookController } from './app-webhook.controller.js';
import { AppWebhooks } from './app-webhooks.js';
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
import { TournamentChannelController } from './tournament-channel.controller.js';
import { TournamentChannels } from './tournament-channels.js';
import { TournamentNotices } from './tournament-notices.js';
import { UnsubscribeController } from './unsubscribe.controller.js';

/** commit → `NoticesProjection` → deliveries → `Dispatcher` → `Sender` → `NoticeTransport` → receiver */
@Module({
  imports: [
    AppsModule,
    GamesModule,
    MailModule,
    PicturesModule,
    PlayersModule,
    PushModule,
    ReplaysModule,
    TournamentsModule,
  ],
  controllers: [
    AppWebhookController,
    ChannelsController,
    GameChannelController,
    MentionsController,
    TournamentChannelController,
    UnsubscribeController,
  ],
  providers: [
    NoticesProjection,
    AppWebhooks,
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
    TournamentChannels,
    TournamentNotices,
  ],
  exports: [Channels, NoticesProjection],
})
export class NoticesModule {}
