import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { say } from '../../../domain/messages/message.js';
import { SECOND_MS } from '../../../domain/time.js';
import { Database } from '../../../infra/database/database.js';
import { WakeUps } from '../../../infra/database/wake-ups.js';
import type { CallingApp } from '../../../infra/http/access.js';
import { Problem } from '../../../infra/http/problem.js';
import { Background, type Job } from '../../../infra/platform/background.js';
import { SetsByKey } from '../../../infra/platform/sets-by-key.js';
import { OpenStreams } from '../../streams/open-streams.js';
import { TurnStreams } from '../../streams/turn-streams.js';
import { AppTokens } from '../app-tokens.js';
import { AppReader } from './app-reader.js';

const MAX_STREAMS_OF_APP = 4;
const POLL_MS = 2 * SECOND_MS;

/** Keeps this instance's app streams in step with their tokens and with the players' consents. */
@Injectable()
export class AppStreams {
  private readonly readers = new Set<AppReader>();
  private readonly job: Job;

  constructor(
    private readonly database: Database,
    private readonly streams: OpenStreams,
    private readonly turns: TurnStreams,
    private readonly tokens: AppTokens,
    wakeUps: WakeUps,
    background: Background,
  ) {
    this.job = background.every('app streams', POLL_MS, () => this.catchUp());
    wakeUps.on('app', (id) => {
      if (this.readersOf(id).length > 0) this.job.wake();
    });
    // A ban or an erasure names only the player.
    wakeUps.on('player', (id) => {
      if ([...this.readers].some((reader) => reader.tellsOf(id))) this.job.wake();
    });
  }

  serve(app: CallingApp, reply: FastifyReply): void {
    if (this.readersOf(app.appId).length >= MAX_STREAMS_OF_APP)
      throw new Problem('too-many-streams', say('limit.appStreams', { count: MAX_STREAMS_OF_APP }));
    const stream = this.streams.open(reply);
    stream.heartbeat();
    const reader = new AppReader(app, stream, this.turns);
    this.readers.add(reader);
    stream.onClose(() => this.readers.delete(reader));
    this.job.wake();
  }

  private readersOf(appId: string): AppReader[] {
    return [...this.readers].filter(({ app }) => app.appId === appId);
  }

  private async catchUp(): Promise<void> {
    const readers = [...this.readers];
    if (readers.length === 0) return;
    const valid = await this.tokens.stillValid(readers.map(({ app }) => app.tokenId));
    const players = await this.playersOf(readers.map(({ app }) => app.appId));
    for (const reader of readers) {
      if (valid.has(reader.app.tokenId)) reader.follow(players.get(reader.app.appId) ?? new Set());
      else reader.stream.end();
    }
  }

  /** By app, those who let it see their games. */
  private async playersOf(appIds: string[]): Promise<SetsByKey<string>> {
    const rows = await this.database.prisma.consent.findMany({
      select: { appId: true, playerId: true },
      where: { appId: { in: appIds }, scopes: { hasSome: ['read', 'play'] } },
    });
    const players = new SetsByKey<string>();
    for (const { appId, playerId } of rows) players.add(appId, playerId);
    return players;
  }
}
