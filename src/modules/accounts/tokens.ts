import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import type { Page } from '../../infra/http/page.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { withdrawCodes } from '../players/codes.js';
import { withCaller } from '../players/player-lock.js';
import { PlayersService } from '../players/players.service.js';
import { deleteTokens, insertToken, tokensOf } from '../players/token-rows.js';
import type { CreateToken, NewToken, Token } from './accounts.dto.js';

const MAX_CLIENT_TOKENS = 50;

export const TOKEN_NOT_FOUND = 'You have no token with this id.';

@Injectable()
export class Tokens {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly players: PlayersService,
  ) {}

  async list({ playerId, tokenId }: Caller): Promise<Page<Token>> {
    const tokens = await tokensOf(this.database.prisma, playerId);
    return { items: tokens.map((token) => ({ ...token, current: token.id === tokenId })), next: null };
  }

  async create({ playerId }: Caller, request: CreateToken): Promise<NewToken> {
    const created = await withCaller(this.database, playerId, async (tables) => {
      const held = (await tokensOf(tables, playerId)).filter(({ scope }) => scope !== 'account');
      return held.length < MAX_CLIENT_TOKENS && insertToken(tables, playerId, request, this.clock.now());
    });
    if (!created)
      throw new Problem('too-many-tokens', `The limit is ${MAX_CLIENT_TOKENS}. Revoke one first.`);
    const { token, ...row } = created;
    return { ...row, current: false, token };
  }

  async revoke({ playerId }: Caller, id: string): Promise<void> {
    const revoked = await withCaller(this.database, playerId, async (tables) => {
      const token = (await tokensOf(tables, playerId)).find((held) => held.id === id);
      if (token) await deleteTokens(tables, [token]);
      // The revoked device may have made itself a pairing code, with which it could sign in again.
      if (token?.scope === 'account') await withdrawCodes(tables, playerId, 'pairing');
      return token;
    });
    if (!revoked) throw new Problem('token-not-found', TOKEN_NOT_FOUND);
    await this.players.announceChange(playerId);
  }
}
