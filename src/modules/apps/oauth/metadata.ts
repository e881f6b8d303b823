import { z } from 'zod';
import { APP_SCOPES } from '../../../infra/http/access.js';
import { CLIENT_AUTH_METHODS } from './clients.js';
import { GRANT_TYPES } from './token-model.js';

export const OAUTH_PATHS = {
  authorize: '/oauth/authorize',
  token: '/oauth/token',
  device: '/oauth/device',
  revoke: '/oauth/revoke',
} as const;

const words = z.array(z.string());

const fieldsSchema = z.object({
  issuer: z.string(),
  authorization_endpoint: z.string(),
  token_endpoint: z.string(),
  device_authorization_endpoint: z.string(),
  revocation_endpoint: z.string(),
  scopes_supported: words,
  response_types_supported: words,
  response_modes_supported: words,
  grant_types_supported: words,
  code_challenge_methods_supported: words,
  token_endpoint_auth_methods_supported: words,
  revocation_endpoint_auth_methods_supported: words,
  authorization_response_iss_parameter_supported: z.boolean(),
});

export const metadataSchema = fieldsSchema.meta({
  id: 'OAuthMetadata',
  description: 'As RFC 8414 lays it out.',
  examples: [metadataOf('https://cards.example.org')],
});

export type Metadata = z.infer<typeof fieldsSchema>;

export function metadataOf(issuer: string): Metadata {
  return {
    issuer,
    authorization_endpoint: issuer + OAUTH_PATHS.authorize,
    token_endpoint: issuer + OAUTH_PATHS.token,
    device_authorization_endpoint: issuer + OAUTH_PATHS.device,
    revocation_endpoint: issuer + OAUTH_PATHS.revoke,
    scopes_supported: [...APP_SCOPES],
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
    revocation_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
    authorization_response_iss_parameter_supported: true,
  };
}
