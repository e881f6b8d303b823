import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import { Database } from '../../infra/database/database.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import type { Caller } from '../../infra/http/access.js';
import type { Page } from '../../infra/http/page.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { outlastFreshCaches } from '../../infra/platform/fresh-cache.js';
import { newId, randomSecret, sha256Hex } from '../../infra/platform/secrets.js';
import { withCaller } from '../players/player-lock.js';
import { type AppRow, ownedApp } from './app-rows.js';
import type { App, ChangeApp, CreateApp, NewApp } from './apps.dto.js';

const MAX_APPS = 10;

function newSecret(): string {
  return `mks_${randomSecret(32)}`;
}

function shownApp({ id, name, redirectUris, secretRequired, createdAt }: AppRow): App {
  return { clientId: id, name, redirectUris, secretRequired, createdAt: createdAt.toISOString() };
}

/** The apps that players have registered. Only the hash of a secret is stored. */
@Injectable()
export class Apps {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly wakeUps: WakeUps,
  ) {}

  async list({ playerId }: Caller): Promise<Page<App>> {
    const rows = await this.database.prisma.app.findMany({
      where: { ownerId: playerId },
      orderBy: { id: 'desc' },
    });
    return { items: rows.map(shownApp), next: null };
  }

  create({ playerId: ownerId }: Caller, { name, redirectUris, secretRequired }: CreateApp): Promise<NewApp> {
    return withCaller(this.database, ownerId, async (tables) => {
      if ((await tables.app.count({ where: { ownerId } })) >= MAX_APPS)
        throw new Problem('too-many-apps', say('limit.apps', { max: MAX_APPS }));
      const [clientSecret, createdAt] = [newSecret(), this.clock.date()];
      const choices = { name, redirectUris: redirectUris ?? [], secretRequired: secretRequired ?? false };
      const data = {
        ...choices,
        id: newId(createdAt.getTime()),
        ownerId,
        secretHash: sha256Hex(clientSecret),
        createdAt,
      };
      return { ...shownApp(await tables.app.create({ data })), clientSecret };
    });
  }

  change({ playerId }: Caller, id: string, { name, redirectUris, secretRequired }: ChangeApp): Promise<App> {
    const data = {
      name: name ?? undefined,
      redirectUris: redirectUris ?? undefined,
      secretRequired: secretRequired ?? undefined,
    };
    return withCaller(this.database, playerId, async (tables) => {
      await ownedApp(tables, playerId, id);
      return shownApp(await tables.app.update({ where: { id }, data }));
    });
  }

  /** The app's own tokens end, since whoever had the old secret could make them. */
  async replaceSecret({ playerId }: Caller, id: string): Promise<NewApp> {
    const clientSecret = newSecret();
    const app = await withCaller(this.database, playerId, async (tables) => {
      await ownedApp(tables, playerId, id);
      const changed = await tables.app.update({
        where: { id },
        data: { secretHash: sha256Hex(clientSecret) },
      });
      await tables.appToken.deleteMany({ where: { appId: id } });
      return changed;
    });
    this.wakeUps.tellAll('app', id);
    return { ...shownApp(app), clientSecret };
  }

  /** Its consents, tokens and channels go with the row. */
  async remove({ playerId }: Caller, id: string): Promise<void> {
    await withCaller(this.database, playerId, async (tables) => {
      await ownedApp(tables, playerId, id);
      await tables.app.deleteMany({ where: { id } });
    });
    this.wakeUps.tellAll('app', id);
    await outlastFreshCaches(this.clock);
  }
}
