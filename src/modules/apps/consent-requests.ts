import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import { MINUTE_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { invalidRequest, Problem } from '../../infra/http/problem.js';
import { type Allowance, Allowances } from '../players/allowances.js';
import type { AppRequest } from './consents.dto.js';
import { type AuthorizationRequest, readAuthorizationRequest } from './oauth/authorization-request.js';
import { type DeviceRequest, DeviceRequests } from './oauth/device-requests.js';
import { OAuthProblem } from './oauth/errors.js';

const PLAYER_GUESSES: Allowance = { of: say('counted.wrongAppCodes'), limit: 10, windowMs: 10 * MINUTE_MS };

export type ConsentRequest = AuthorizationRequest | DeviceRequest;

export interface Answerer {
  readonly playerId: string;
  readonly ip: string;
}

export function requestEnded(): Problem {
  return new Problem('invalid-code', say('consent.wrongCode'));
}

/** Finds out what a player is being asked, in either grant. */
@Injectable()
export class ConsentRequests {
  constructor(
    private readonly database: Database,
    private readonly allowances: Allowances,
    private readonly devices: DeviceRequests,
  ) {}

  find({ userCode, authorizationRequest }: AppRequest, answerer: Answerer): Promise<ConsentRequest> {
    if (userCode && !authorizationRequest) return this.ofDevice(userCode, answerer);
    if (authorizationRequest && !userCode) return this.ofBrowser(authorizationRequest);
    throw invalidRequest([{ pointer: '/userCode', detail: say('input.codeOrRequest') }]);
  }

  /** Guesses are counted twice over, since accounts and addresses are both easy to come by. */
  private async ofDevice(userCode: string, { playerId, ip }: Answerer): Promise<DeviceRequest> {
    const request = await this.allowances.countIfWrong(PLAYER_GUESSES, playerId, () =>
      this.allowances.guess(ip, () => this.devices.byUserCode(userCode)),
    );
    if (!request) throw requestEnded();
    return request;
  }

  private async ofBrowser(urlOrQuery: string): Promise<AuthorizationRequest> {
    try {
      return await readAuthorizationRequest(this.database.prisma, urlOrQuery);
    } catch (error) {
      if (!(error instanceof OAuthProblem)) throw error;
      throw invalidRequest([{ pointer: '/authorizationRequest', detail: error.text }]);
    }
  }
}
