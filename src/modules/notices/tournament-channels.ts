import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import type { Tournament } from '../../domain/tournament/tournament.js';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { newId } from '../../infra/platform/secrets.js';
import { withCaller } from '../players/player-lock.js';
import { requireNotOver, requireOrganiser, requireVisible } from '../tournaments/tournament-access.js';
import { TournamentStore } from '../tournaments/tournament-store.js';
import { type ChannelDraft, findChannels, insertChannel } from './channel-rows.js';
import type { Channel, NewChannel, SetGameChannel } from './channels.dto.js';
import { Channels, shownChannel, shownWithSecret } from './channels.js';
import { Targets } from './sending/targets.js';
import { choicesOf } from './topics.js';

/** The one channel that an organiser can give a tournament: the club's. */
@Injectable()
export class TournamentChannels {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly store: TournamentStore,
    private readonly targets: Targets,
    private readonly channels: Channels,
  ) {}

  async find(tournamentId: string, caller: Caller): Promise<Channel> {
    await this.organised(tournamentId, caller);
    const [channel] = await findChannels(this.database.prisma, { tournamentId });
    if (!channel) throw new Problem('channel-not-found', say('channel.noneOfTournament'));
    return shownChannel(channel, caller.speech);
  }

  async set(
    tournamentId: string,
    caller: Caller,
    { kind, url, notices, topics, quietSeconds }: SetGameChannel,
  ): Promise<NewChannel> {
    requireNotOver(await this.organised(tournamentId, caller));
    await this.targets.requireAllowed(url);
    const [now, { playerId }] = [this.clock.now(), caller];
    // Every turn of every table would drown a club's room.
    const draft: ChannelDraft = {
      id: newId(now),
      playerId,
      tournamentId,
      kind,
      url,
      quietSeconds,
      notices: notices ?? ['game.ended'],
      topics: choicesOf(topics ?? ['tournaments']),
    };
    const channel = await withCaller(this.database, playerId, async (tables) => {
      await tables.channel.deleteMany({ where: { tournamentId } });
      return insertChannel(tables, draft, now);
    });
    return shownWithSecret(channel);
  }

  async remove(tournamentId: string, caller: Caller): Promise<void> {
    await this.channels.remove(caller, (await this.find(tournamentId, caller)).id);
  }

  private async organised(id: string, caller: Caller): Promise<Tournament> {
    const { tournament } = requireVisible(await this.store.load(id), caller);
    requireOrganiser(tournament, caller);
    return tournament;
  }
}
