import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import { HOUR_MS, isoTime } from '../../domain/time.js';
import { Database, type Tables } from '../../infra/database/database.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { Allowances } from '../players/allowances.js';
import {
  CODE_KINDS,
  type CodeKind,
  deleteExpiredCodes,
  holderOfCode,
  isPairingCode,
  issueCode,
  useUpCode,
  withdrawCodes,
} from '../players/codes.js';
import { withCaller, withPlayer } from '../players/player-lock.js';
import { shownPlayer } from '../players/players.dto.js';
import { SIGN_IN_TOKEN } from '../players/token-names.js';
import { deleteTokens, insertToken, tokensOf, type TokenTerms } from '../players/token-rows.js';
import type { CreatePairingCode, PairingCode, RecoveryCode, SignedIn, SignIn } from './accounts.dto.js';
import { requireTokenRoom } from './tokens.js';

const MAX_DEVICES = 20;
const SIGN_IN_KINDS: readonly CodeKind[] = ['recovery', 'pairing', 'mail-link', 'operator-link'];

export function invalidCode(): Problem {
  return new Problem('invalid-code', say('access.wrongCode'));
}

/** The oldest make room, since a cap that refused would lock out whoever has lost all their devices. */
async function signOutOldDevices(tables: Tables, playerId: string, now: number): Promise<void> {
  const devices = (await tokensOf(tables, playerId, now)).filter(({ scope }) => scope === 'account');
  await deleteTokens(tables, devices.slice(MAX_DEVICES - 1));
}

/** Every way of signing in is a code, which is exchanged for a token. */
@Injectable()
export class SignIns {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly allowances: Allowances,
    private readonly publicUrl: PublicUrl,
    private readonly wakeUps: WakeUps,
    background: Background,
  ) {
    background.every('prune codes', HOUR_MS, () => deleteExpiredCodes(database.prisma, clock.date()));
  }

  linkFor(code: string): string {
    return this.publicUrl.of(`/sign-in#${code}`);
  }

  async signIn({ code, tokenName }: SignIn, ip: string): Promise<SignedIn> {
    const now = this.clock.now();
    const find = (): ReturnType<typeof holderOfCode> =>
      holderOfCode(this.database.prisma, code, SIGN_IN_KINDS, now);
    // Long codes are not counted, so a guesser on the same network cannot shut anyone out.
    const holder = await (isPairingCode(code) ? this.allowances.guess(ip, find) : find());
    if (!holder) throw invalidCode();
    const { playerId, kind, gives } = holder;
    const done = await withPlayer(this.database, playerId, async (tables, player) => {
      const good = await (kind === 'recovery'
        ? holderOfCode(tables, code, [kind], now)
        : useUpCode(tables, code));
      if (!good) return null;
      await (gives.scope === 'account' ? signOutOldDevices : requireTokenRoom)(tables, playerId, now);
      const { token, scope } = await insertToken(
        tables,
        playerId,
        { name: tokenName ?? SIGN_IN_TOKEN, ...gives },
        now,
      );
      return { ...shownPlayer({ ...player, id: playerId }), token, scope };
    });
    if (!done) throw new Problem('banned', say('access.banned'));
    if (!done.output) throw invalidCode();
    this.wakeUps.tellAll('player', playerId);
    return done.output;
  }

  async pairingCode(
    { playerId }: Caller,
    { scope, expiresInSeconds }: CreatePairingCode,
  ): Promise<PairingCode> {
    const now = this.clock.now();
    const code = await this.replaceCode(playerId, 'pairing', now, {
      scope: scope ?? 'account',
      expiresInSeconds,
    });
    return { code, url: this.linkFor(code), expiresAt: isoTime(now + CODE_KINDS.pairing.lifeMs) };
  }

  async recoveryCode({ playerId }: Caller): Promise<RecoveryCode> {
    return { recoveryCode: await this.replaceCode(playerId, 'recovery', this.clock.now()) };
  }

  async operatorLink(playerId: string): Promise<string> {
    return this.linkFor(await this.replaceCode(playerId, 'operator-link', this.clock.now()));
  }

  private replaceCode(playerId: string, kind: CodeKind, now: number, gives?: TokenTerms): Promise<string> {
    return withCaller(this.database, playerId, async (tables) => {
      await withdrawCodes(tables, playerId, kind);
      return issueCode(tables, playerId, kind, now, gives);
    });
  }
}
