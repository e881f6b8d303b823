import { Injectable } from '@nestjs/common';
import { ENGLISH } from '../../domain/messages/english.js';
import { say } from '../../domain/messages/message.js';
import { MINUTE_MS } from '../../domain/time.js';
import { Database, type Tables } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import type { Page } from '../../infra/http/page.js';
import { Problem } from '../../infra/http/problem.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { withdrawCodes } from '../players/codes.js';
import { withCaller } from '../players/player-lock.js';
import { PlayersService } from '../players/players.service.js';
import { tokenName } from '../players/token-names.js';
import { deleteExpiredTokens, deleteTokens, insertToken, tokensOf } from '../players/token-rows.js';
import type { CreateToken, NewToken, Token } from './accounts.dto.js';

const MAX_CLIENT_TOKENS = 50;

export const TOKEN_NOT_FOUND = say('access.noSuchToken');

export async function requireTokenRoom(tables: Tables, playerId: string, now: number): Promise<void> {
  const held = (await tokensOf(tables, playerId, now)).filter(({ scope }) => scope !== 'account');
  if (held.length >= MAX_CLIENT_TOKENS)
    throw new Problem('too-many-tokens', say('limit.tokens', { max: MAX_CLIENT_TOKENS }));
}

@Injectable()
export class Tokens {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly players: PlayersService,
    background: Background,
  ) {
    background.every('prune tokens', 10 * MINUTE_MS, () =>
      deleteExpiredTokens(database.prisma, clock.date()),
    );
  }

  async list({ playerId, tokenId, speech = ENGLISH }: Caller): Promise<Page<Token>> {
    const tokens = await tokensOf(this.database.prisma, playerId, this.clock.now());
    const items = tokens.map((token) => {
      const { text: name, ...message } = speech.told(tokenName(token.name));
      return { ...token, name, ...message, current: token.id === tokenId };
    });
    return { items, next: null };
  }

  async create({ playerId }: Caller, request: CreateToken): Promise<NewToken> {
    const now = this.clock.now();
    const { token, ...row } = await withCaller(this.database, playerId, async (tables) => {
      await requireTokenRoom(tables, playerId, now);
      return insertToken(tables, playerId, request, now);
    });
    return { ...row, current: false, token };
  }

  async signOut(caller: Caller): Promise<void> {
    if (caller.consentId === null) return this.revoke(caller, caller.tokenId);
    await deleteTokens(this.database.prisma, [{ id: caller.tokenId }]);
    await this.players.announceChange(caller.playerId);
  }

  async revoke({ playerId }: Caller, id: string): Promise<void> {
    const revoked = await withCaller(this.database, playerId, async (tables) => {
      const token = (await tokensOf(tables, playerId, this.clock.now())).find((held) => held.id === id);
      if (token) await deleteTokens(tables, [token]);
      // The revoked device may have made itself a pairing code, with which it could sign in again.
      if (token?.scope === 'account') await withdrawCodes(tables, playerId, 'pairing');
      return token;
    });
    if (!revoked) throw new Problem('token-not-found', TOKEN_NOT_FOUND);
    await this.players.announceChange(playerId);
  }
}
