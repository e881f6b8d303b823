import { Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import type { Page } from '../../infra/http/page.js';
import { Body } from '../../infra/http/request-input.js';
import { idPipe } from '../../infra/http/validation.js';
import { CreateToken, type NewToken, newTokenSchema, type Token, tokenPageSchema } from './accounts.dto.js';
import { TOKEN_NOT_FOUND, Tokens } from './tokens.js';

@ApiTags('Accounts')
@Controller('v1/me/tokens')
export class TokensController {
  constructor(private readonly tokens: Tokens) {}

  @Get()
  @Operation({
    id: 'listTokens',
    summary: 'List my tokens',
    description:
      'Newest first, bar those that have expired and those of apps. Those of scope `account` come from signing up or in.',
    access: 'account',
    answers: [{ status: 200, description: 'The tokens, without their secrets.', schema: tokenPageSchema }],
  })
  list(@CurrentCaller() caller: Caller): Promise<Page<Token>> {
    return this.tokens.list(caller);
  }

  @Post()
  @Operation({
    id: 'createToken',
    summary: 'Make a token for a client',
    description: 'It cannot change the account. Only its hash is stored, so a retry makes another token.',
    access: 'account',
    answers: [{ status: 201, description: 'The new token.', schema: newTokenSchema }],
    problems: ['too-many-tokens'],
  })
  create(@CurrentCaller() caller: Caller, @Body() body: CreateToken): Promise<NewToken> {
    return this.tokens.create(caller, body);
  }

  @Delete('current')
  @Operation({
    id: 'signOut',
    summary: 'Sign out',
    description: 'Revokes the token that this request comes with, whatever its scope.',
    access: 'read',
    answers: [{ status: 204, description: 'No instance takes the token any more.' }],
    problems: ['token-not-found'],
  })
  signOut(@CurrentCaller() caller: Caller): Promise<void> {
    return this.tokens.signOut(caller);
  }

  @Delete(':tokenId')
  @ApiParam({ name: 'tokenId', description: 'The token’s id.', format: 'uuid' })
  @Operation({
    id: 'revokeToken',
    summary: 'Revoke a token',
    description: 'Its open streams are closed.',
    access: 'account',
    answers: [{ status: 204, description: 'No instance takes the token any more.' }],
    problems: ['token-not-found'],
  })
  revoke(
    @CurrentCaller() caller: Caller,
    @Param('tokenId', idPipe('token-not-found', TOKEN_NOT_FOUND)) id: string,
  ): Promise<void> {
    return this.tokens.revoke(caller, id);
  }
}
