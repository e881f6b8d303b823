import { applyDecorators, Controller, Get, Res } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Database } from '../../../infra/database/database.js';
import { Query } from '../../../infra/http/request-input.js';
import { queryOf, readAuthorizationRequest } from './authorization-request.js';
import { OAUTH_PATHS } from './metadata.js';
import { OAuthOperation } from './oauth-operation.js';
import { SCOPE_DESCRIPTION } from './oauth.dto.js';

const PARAMETERS: [name: string, required: boolean, description: string][] = [
  ['response_type', true, '`code`.'],
  ['client_id', true, 'The app’s id.'],
  ['redirect_uri', true, 'Exactly as it is registered.'],
  ['code_challenge', true, 'The SHA-256 of the `code_verifier`, in base64url.'],
  ['code_challenge_method', true, '`S256`.'],
  ['scope', false, SCOPE_DESCRIPTION],
  ['state', false, 'It comes back with the answer.'],
];

const DOCUMENTED_PARAMETERS = applyDecorators(
  ...PARAMETERS.map(([name, required, description]) =>
    ApiQuery({ name, required, description, type: String }),
  ),
);

@ApiTags('OAuth')
@Controller()
export class AuthorizeController {
  constructor(private readonly database: Database) {}

  /**
   * Anyone can register an app, so a fault is never sent on to it: that would make any link to this
   * server a link to anywhere (RFC 9700, section 4.11.2). A person is shown it on the consent page.
   */
  @Get(OAUTH_PATHS.authorize)
  @DOCUMENTED_PARAMETERS
  @OAuthOperation({
    id: 'authorizeApp',
    summary: 'Begin the code grant',
    description:
      'Send the player’s browser here. Once they have answered, it goes to `redirect_uri` with `state`, `iss`, and `code` or `error`.',
    answer: { status: 303, description: 'On to the consent page.' },
  })
  async authorize(@Query() parameters: object, @Res() reply: FastifyReply): Promise<void> {
    const { url, headers } = reply.request;
    const query = Object.keys(parameters).length > 0 ? queryOf(url) : '';
    if (!headers.accept?.includes('text/html')) await readAuthorizationRequest(this.database.prisma, query);
    void reply.redirect(`/consent?${query}`, 303);
  }
}
