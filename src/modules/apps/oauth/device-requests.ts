import { Injectable } from '@nestjs/common';
import { say } from '../../../domain/messages/message.js';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../domain/time.js';
import { Database, type Tables } from '../../../infra/database/database.js';
import type { AppScope } from '../../../infra/http/access.js';
import { Background } from '../../../infra/platform/background.js';
import { Clock } from '../../../infra/platform/clock.js';
import { randomSecret, sha256Hex } from '../../../infra/platform/secrets.js';
import { Rewinds } from '../../../infra/uptime/rewinds.js';
import { type Allowance, Allowances, networkOf } from '../../players/allowances.js';
import { type AppRow, lockApp } from '../app-rows.js';
import { appScopesIn } from '../consent-rows.js';
import { USER_CODE_MS } from '../lifetimes.js';
import { type Client, requireSecret } from './clients.js';
import { OAuthProblem } from './errors.js';
import { hashOfUserCode, newUserCode } from './user-codes.js';

export const POLL_SECONDS = 2;
/** Polls that left at the right pace can arrive closer together. */
const LEAST_POLL_GAP_MS = (POLL_SECONDS * SECOND_MS) / 2;
/** So long, a device that still polls is told that its code has expired, and not that it is unknown. */
const KEEP_EXPIRED_MS = HOUR_MS;
const REQUESTS: Allowance = { of: say('counted.deviceCodes'), limit: 300, windowMs: 10 * MINUTE_MS };

/** What an app asks in the device grant. */
export interface DeviceRequest {
  readonly kind: 'device';
  readonly app: AppRow;
  readonly scopes: AppScope[];
  readonly codeHash: string;
  readonly withSecret: boolean;
}

/** The devices that wait for a player's answer (RFC 8628). */
@Injectable()
export class DeviceRequests {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly allowances: Allowances,
    background: Background,
    rewinds: Rewinds,
  ) {
    rewinds.add((tables, now) =>
      tables.deviceRequest.updateMany({ where: { polledAt: { gt: now } }, data: { polledAt: null } }),
    );
    background.every('prune device requests', 10 * MINUTE_MS, async () => {
      const expiresAt = { lte: new Date(clock.now() - KEEP_EXPIRED_MS) };
      await database.prisma.deviceRequest.deleteMany({ where: { expiresAt } });
    });
  }

  async open(
    { app, withSecret }: Client,
    scopes: AppScope[],
    ip: string,
  ): Promise<{ deviceCode: string; userCode: string }> {
    await this.allowances.spend(REQUESTS, networkOf(ip));
    const [deviceCode, expiresAt] = [randomSecret(32), new Date(this.clock.now() + USER_CODE_MS)];
    const request = {
      codeHash: sha256Hex(deviceCode),
      appId: app.id,
      scopes,
      withSecret,
      refused: false,
      expiresAt,
    };
    return this.database.transaction(async (tables) => {
      if (!(await lockApp(tables, app)))
        throw new OAuthProblem('invalid_client', 'The app has been deleted.');
      // A user code is short enough to be drawn twice.
      for (;;) {
        const userCode = newUserCode();
        const data = { ...request, userCodeHash: hashOfUserCode(userCode) };
        const { count } = await tables.deviceRequest.createMany({ data, skipDuplicates: true });
        if (count > 0) return { deviceCode, userCode };
      }
    });
  }

  async byUserCode(typed: string): Promise<DeviceRequest | null> {
    const where = { userCodeHash: hashOfUserCode(typed), ...this.unanswered() };
    const row = await this.database.prisma.deviceRequest.findUnique({ where, include: { app: true } });
    return (
      row && {
        kind: 'device',
        app: row.app,
        scopes: appScopesIn(row.scopes),
        codeHash: row.codeHash,
        withSecret: row.withSecret,
      }
    );
  }

  /** For the transaction that makes it a grant. False if another answer was quicker. */
  async take(tables: Tables, { codeHash }: DeviceRequest): Promise<boolean> {
    return (await tables.deviceRequest.deleteMany({ where: { codeHash, ...this.unanswered() } })).count > 0;
  }

  /** False if another answer was quicker. */
  async refuse({ codeHash }: DeviceRequest): Promise<boolean> {
    const where = { codeHash, ...this.unanswered() };
    return (
      (await this.database.prisma.deviceRequest.updateMany({ where, data: { refused: true } })).count > 0
    );
  }

  /** Throws what the device is to be told, unless its request is not here: it may then have become a grant. */
  async poll(client: Client, deviceCode: string): Promise<void> {
    const [requests, now] = [this.database.prisma.deviceRequest, this.clock.now()];
    const where = { codeHash: sha256Hex(deviceCode), appId: client.app.id };
    const row = await requests.findUnique({ where });
    if (!row) return;
    if (row.withSecret) requireSecret(client, 'this device code was asked for with it');
    if (row.refused) throw new OAuthProblem('access_denied', 'The player has refused.');
    if (row.expiresAt.getTime() <= now)
      throw new OAuthProblem('expired_token', 'The player did not answer in time. Ask for a new code.');
    if (row.polledAt && now - row.polledAt.getTime() < LEAST_POLL_GAP_MS)
      throw new OAuthProblem('slow_down', 'Wait five seconds longer between polls.');
    await requests.updateMany({ where, data: { polledAt: new Date(now) } });
    throw new OAuthProblem('authorization_pending', 'The player has not answered yet.');
  }

  private unanswered(): { refused: false; expiresAt: { gt: Date } } {
    return { refused: false, expiresAt: { gt: this.clock.date() } };
  }
}
