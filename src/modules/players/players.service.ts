import { Inject, Injectable } from '@nestjs/common';
import { withPlainDigits } from '../../domain/digits.js';
import { isLanguage, type Language } from '../../domain/messages/languages.js';
import { say } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
import { speechOf } from '../../domain/messages/speeches.js';
import { Database } from '../../infra/database/database.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import { invalidRequest, Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { outlastFreshCaches } from '../../infra/platform/fresh-cache.js';
import { newId, sameSecret } from '../../infra/platform/secrets.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import { Allowances } from './allowances.js';
import { issueCode } from './codes.js';
import { accountErased } from './player-lock.js';
import {
  type CreatePlayer,
  type NewPlayer,
  type Player,
  type RenamePlayer,
  type Server,
  shownPlayer,
} from './players.dto.js';
import { SIGN_UP_TOKEN } from './token-names.js';
import { insertToken } from './token-rows.js';

const STANDING = { id: true, name: true, createdAt: true, bannedAt: true } as const;

export interface Standing {
  readonly id: string;
  readonly name: string;
  readonly createdAt: Date;
  readonly bannedAt: Date | null;
}

@Injectable()
export class PlayersService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly allowances: Allowances,
    private readonly wakeUps: WakeUps,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  server(): Omit<Server, 'pushKey'> {
    const { SIGN_UP_CODE, SMTP_URL } = this.settings;
    return { signUpCodeRequired: SIGN_UP_CODE !== undefined, mail: SMTP_URL !== undefined };
  }

  async create(
    { name, signUpCode, language: chosen }: CreatePlayer,
    ip: string,
    asked: Language,
  ): Promise<NewPlayer> {
    await this.admit(signUpCode?.trim(), ip);
    const now = this.clock.now();
    // A request in English may just have asked for no language.
    const language = chosen ?? (asked === 'en' ? null : asked);
    const [id, createdAt] = [newId(now), new Date(now)];
    return this.database.transaction(async (tables) => {
      await tables.player.createMany({ data: { id, name, language, createdAt } });
      const { token } = await insertToken(tables, id, { name: SIGN_UP_TOKEN, scope: 'account' }, now);
      const recoveryCode = await issueCode(tables, id, 'recovery', now);
      return { id, name, language, createdAt: createdAt.toISOString(), token, recoveryCode };
    });
  }

  async find(id: string): Promise<Player> {
    const player = await this.database.prisma.player.findUnique({ where: { id } });
    if (!player) throw accountErased();
    return shownPlayer(player);
  }

  /** How the player is written to. */
  async speechFor(id: string): Promise<Speech> {
    const player = await this.database.prisma.player.findUnique({
      select: { language: true },
      where: { id },
    });
    return speechOf(isLanguage(player?.language) ? player.language : 'en');
  }

  /** Null if there is no such player. */
  standing(id: string): Promise<Standing | null> {
    return this.database.prisma.player.findUnique({ select: STANDING, where: { id } });
  }

  /** For the operator: the newest players whose name or address holds the text. */
  search(text: string, take: number): Promise<Standing[]> {
    // Prisma hands the text to LIKE as it is.
    const holds = { contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } as const;
    const where = { OR: [{ name: holds }, { email: holds }] };
    return this.database.prisma.player.findMany({ select: STANDING, where, orderBy: { id: 'desc' }, take });
  }

  async change(id: string, { name, language }: RenamePlayer): Promise<Player> {
    if (!name && !language)
      throw invalidRequest([{ pointer: '/name', detail: say('field.required', { field: 'name' }) }]);
    const data = { name: name ?? undefined, language: language ?? undefined };
    await this.database.prisma.player.updateMany({ where: { id }, data });
    if (name) await this.announceChange(id);
    return this.find(id);
  }

  /** After a change of name or tokens. When it resolves, no instance has the old ones. */
  async announceChange(id: string): Promise<void> {
    this.wakeUps.tellAll('player', id);
    await outlastFreshCaches(this.clock);
  }

  private async admit(given: string | undefined, ip: string): Promise<void> {
    const code = this.settings.SIGN_UP_CODE;
    if (code === undefined) return;
    if (!given) {
      throw new Problem('sign-up-code-required', say('access.noSignUpCode'));
    }
    if (
      !(await this.allowances.guess(ip, () =>
        sameSecret(withPlainDigits(given.normalize()), withPlainDigits(code.normalize())),
      ))
    ) {
      throw new Problem('sign-up-code-required', say('access.wrongSignUpCode'));
    }
  }
}
