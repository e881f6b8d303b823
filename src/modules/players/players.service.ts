import { Inject, Injectable } from '@nestjs/common';
import { isoTime } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { outlastFreshCaches } from '../../infra/platform/fresh-cache.js';
import { newId, sameSecret, sha256Hex } from '../../infra/platform/secrets.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import { Allowances } from './allowances.js';
import { hashOfCode, newCode } from './codes.js';
import { newToken } from './new-token.js';
import { accountErased } from './player-lock.js';
import type { CreatePlayer, NewPlayer, Player, Server } from './players.dto.js';

@Injectable()
export class PlayersService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly allowances: Allowances,
    private readonly wakeUps: WakeUps,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  server(): Server {
    const { SIGN_UP_CODE, SMTP_URL } = this.settings;
    return { signUpCodeRequired: SIGN_UP_CODE !== undefined, mail: SMTP_URL !== undefined };
  }

  async create({ name, signUpCode }: CreatePlayer, ip: string): Promise<NewPlayer> {
    await this.admit(signUpCode?.trim(), ip);
    const now = this.clock.now();
    const [id, createdAt, token, recoveryCode] = [newId(now), isoTime(now), newToken(), newCode('recovery')];
    await this.database.query(
      `WITH player AS (INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)),
       token AS (INSERT INTO tokens (id, player_id, hash, name, scope, created_at) VALUES ($4, $1, $5, 'Sign-up', 'account', $3))
       INSERT INTO codes (hash, player_id, kind) VALUES ($6, $1, 'recovery')`,
      [id, name, createdAt, newId(now), sha256Hex(token), hashOfCode(recoveryCode)],
    );
    return { id, name, createdAt, token, recoveryCode };
  }

  async find(id: string): Promise<Player> {
    const player = await this.database.prisma.player.findUnique({ where: { id } });
    if (!player) throw accountErased();
    return { id, name: player.name, createdAt: player.createdAt.toISOString() };
  }

  async rename(id: string, name: string): Promise<Player> {
    await this.database.prisma.player.updateMany({ where: { id }, data: { name } });
    await this.announceChange(id);
    return this.find(id);
  }

  /** After a change of name or tokens. When it resolves, no instance has the old ones. */
  async announceChange(id: string): Promise<void> {
    this.wakeUps.tellAll('player', id);
    await outlastFreshCaches();
  }

  private async admit(given: string | undefined, ip: string): Promise<void> {
    const code = this.settings.SIGN_UP_CODE;
    if (code === undefined) return;
    if (!given) {
      throw new Problem(
        'sign-up-code-required',
        'Ask the operator for the code, and send it as "signUpCode".',
      );
    }
    if (!(await this.allowances.guess(ip, () => sameSecret(given.normalize(), code.normalize())))) {
      throw new Problem('sign-up-code-required', 'That is not this server’s sign-up code.');
    }
  }
}
