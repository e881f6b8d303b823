import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module.js';
import { StreamsModule } from '../streams/streams.module.js';
import { AppTokens } from './app-tokens.js';
import { AppsController } from './apps.controller.js';
import { Apps } from './apps.js';
import { CallingAppController } from './calling-app.controller.js';
import { ConsentRequests } from './consent-requests.js';
import { ConsentsController } from './consents.controller.js';
import { Consents } from './consents.js';
import { AuthorizeController } from './oauth/authorize.controller.js';
import { DeviceRequests } from './oauth/device-requests.js';
import { Grants } from './oauth/grants.js';
import { Issuer } from './oauth/issuer.js';
import { MetadataController } from './oauth/metadata.controller.js';
import { OAuthController } from './oauth/oauth.controller.js';
import { Revocations } from './oauth/revocations.js';
import { TokenEndpoint } from './oauth/token-endpoint.js';
import { AppStreams } from './stream/app-streams.js';

/** app → consent (one for each player) → grant (one for each sign-in) → tokens. Each ends with the one before it. */
@Module({
  imports: [PlayersModule, StreamsModule],
  controllers: [
    AppsController,
    CallingAppController,
    ConsentsController,
    MetadataController,
    AuthorizeController,
    OAuthController,
  ],
  providers: [
    Apps,
    AppStreams,
    AppTokens,
    ConsentRequests,
    Consents,
    DeviceRequests,
    Grants,
    Issuer,
    Revocations,
    TokenEndpoint,
  ],
  exports: [Consents],
})
export class AppsModule {}
