import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import { Database } from '../../infra/database/database.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import type { Page } from '../../infra/http/page.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { randomSecret, sha256Hex } from '../../infra/platform/secrets.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { withCaller, withPlayer } from '../players/player-lock.js';
import { PlayersService } from '../players/players.service.js';
import { type AppRow, lockApp } from './app-rows.js';
import { type ConsentRequest, requestEnded } from './consent-requests.js';
import { appScopesIn, type ConsentRow, widenConsent } from './consent-rows.js';
import type { Consent, ConsentPreview, ConsentRefusal, NewConsent } from './consents.dto.js';
import { answerUrl } from './oauth/authorization-request.js';
import { DeviceRequests } from './oauth/device-requests.js';
import { insertGrant } from './oauth/grant-rows.js';

export const CONSENT_NOT_FOUND = say('consent.none');

/** What players have allowed apps. */
@Injectable()
export class Consents {
  private readonly listeners: ((consent: ConsentRow) => Promise<void>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly wakeUps: WakeUps,
    private readonly players: PlayersService,
    private readonly directory: PlayerDirectory,
    private readonly devices: DeviceRequests,
  ) {}

  /** The listener runs on the instance that took the consent, once that is stored. */
  onGiven(listener: (consent: ConsentRow) => Promise<void>): void {
    this.listeners.push(listener);
  }

  async list(playerId: string): Promise<Page<Consent>> {
    const rows = await this.database.prisma.consent.findMany({
      where: { playerId },
      include: { app: true },
      orderBy: { id: 'desc' },
    });
    return { items: await Promise.all(rows.map((row) => this.shown(row, row.app))), next: null };
  }

  async preview(request: ConsentRequest): Promise<ConsentPreview> {
    const redirectUri = request.kind === 'browser' ? request.redirectUri : null;
    return { ...(await this.about(request.app)), scopes: request.scopes, redirectUri };
  }

  async give(playerId: string, request: ConsentRequest, issuer: string): Promise<NewConsent> {
    const { app, scopes } = request;
    const [now, code] = [this.clock.now(), randomSecret(32)];
    const consent = await withCaller(this.database, playerId, async (tables) => {
      const isOpen =
        (await lockApp(tables, app)) &&
        (request.kind === 'browser' || (await this.devices.take(tables, request)));
      if (!isOpen) throw requestEnded();
      const given = await widenConsent(tables, playerId, app, scopes, now);
      const proof =
        request.kind === 'browser'
          ? {
              codeHash: sha256Hex(code),
              codeChallenge: request.codeChallenge,
              redirectUri: request.redirectUri,
              withSecret: false,
            }
          : { codeHash: request.codeHash, withSecret: request.withSecret };
      await insertGrant(tables, { consentId: given.id, scopes, ...proof }, now);
      return given;
    });
    this.wakeUps.tellAll('app', app.id);
    for (const listener of this.listeners) await listener(consent);
    const redirectTo = request.kind === 'browser' ? answerUrl(request, issuer, { code }) : null;
    return { ...(await this.shown(consent, app)), redirectTo };
  }

  /** An earlier consent to the same app stays. */
  async refuse(request: ConsentRequest, issuer: string): Promise<ConsentRefusal> {
    if (request.kind === 'browser')
      return { redirectTo: answerUrl(request, issuer, { error: 'access_denied' }) };
    if (!(await this.devices.refuse(request))) throw requestEnded();
    return { redirectTo: null };
  }

  /** Its grants, tokens and channels go with the row. */
  async end(playerId: string, appId: string): Promise<void> {
    const ended = await withPlayer(this.database, playerId, (tables) =>
      tables.consent.deleteMany({ where: { playerId, appId } }),
    );
    if (!ended?.output.count) throw new Problem('consent-not-found', CONSENT_NOT_FOUND);
    this.wakeUps.tellAll('app', appId);
    await this.players.announceChange(playerId);
  }

  private async shown({ scopes, createdAt }: ConsentRow, app: AppRow): Promise<Consent> {
    return { ...(await this.about(app)), scopes: appScopesIn(scopes), createdAt: createdAt.toISOString() };
  }

  private async about({ id, name, ownerId }: AppRow): Promise<Omit<Consent, 'scopes' | 'createdAt'>> {
    return { clientId: id, name, ownerId, ownerName: (await this.directory.namesOf([ownerId]))(ownerId) };
  }
}
