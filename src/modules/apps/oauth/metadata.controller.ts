import { Controller, Get, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Operation } from '../../../infra/http/operation.js';
import { Issuer } from './issuer.js';
import { type Metadata, metadataOf, metadataSchema } from './metadata.js';

const ANSWER = { status: 200, description: 'The endpoints, and what they take.', schema: metadataSchema };

@ApiTags('Apps')
@Controller('.well-known')
export class MetadataController {
  constructor(private readonly issuer: Issuer) {}

  @Get('oauth-authorization-server')
  @Operation({
    id: 'getOAuthMetadata',
    summary: 'Find the OAuth endpoints',
    description: 'All that an OAuth library needs besides the server’s URL.',
    access: 'public',
    answers: [ANSWER],
  })
  metadata(@Req() request: FastifyRequest): Metadata {
    return metadataOf(this.issuer.of(request));
  }

  @Get('openid-configuration')
  @Operation({
    id: 'getOAuthMetadataByOpenIdPath',
    summary: 'Find the OAuth endpoints, where many libraries look first',
    description: 'The same document. This server is no OpenID provider, and gives no ID tokens.',
    access: 'public',
    answers: [ANSWER],
  })
  byOpenIdPath(@Req() request: FastifyRequest): Metadata {
    return this.metadata(request);
  }
}
