import { Injectable } from '@nestjs/common';
import { hostIdOf, requireNotOver, requireSeatOf } from '../../domain/match/decide/guards.js';
import type { MatchState } from '../../domain/match/state.js';
import { say } from '../../domain/messages/message.js';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { newId } from '../../infra/platform/secrets.js';
import { GameViews } from '../games/game-views.js';
import { withCaller } from '../players/player-lock.js';
import { findChannels, insertChannel } from './channel-rows.js';
import type { Channel, NewChannel, SetGameChannel } from './channels.dto.js';
import { Channels, shownChannel, shownWithSecret } from './channels.js';
import { Targets } from './sending/targets.js';
import { choicesOf } from './topics.js';

/** The one channel that a host can give a whole game. Its URL is a secret, so only the host sees it. */
@Injectable()
export class GameChannels {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly views: GameViews,
    private readonly targets: Targets,
    private readonly channels: Channels,
  ) {}

  async find(gameId: string, caller: Caller): Promise<Channel> {
    await this.hosted(gameId, caller);
    const [channel] = await findChannels(this.database.prisma, { groupGame: gameId });
    if (!channel) throw new Problem('channel-not-found', say('channel.noneOfGame'));
    return shownChannel(channel, caller.speech);
  }

  async set(gameId: string, caller: Caller, request: SetGameChannel): Promise<NewChannel> {
    const { kind, url, notices, quietSeconds } = request;
    const { playerId } = caller;
    requireNotOver(await this.hosted(gameId, caller));
    await this.targets.requireAllowed(url);
    const [now, topics] = [this.clock.now(), choicesOf(request.topics)];
    const draft = { id: newId(now), playerId, groupGame: gameId, kind, url, notices, topics, quietSeconds };
    const channel = await withCaller(this.database, playerId, async (tables) => {
      await tables.channel.deleteMany({ where: { groupGame: gameId } });
      return insertChannel(tables, draft, now);
    });
    await this.channels.catchUp(channel);
    return shownWithSecret(channel);
  }

  async remove(gameId: string, caller: Caller): Promise<void> {
    await this.channels.remove(caller, (await this.find(gameId, caller)).id);
  }

  private async hosted(gameId: string, caller: Caller): Promise<MatchState> {
    const { state } = await this.views.visible(gameId, caller);
    requireSeatOf(state, caller.playerId);
    if (hostIdOf(state) === caller.playerId) return state;
    throw new Problem('not-host', say('channel.hostsOnly'));
  }
}
