import { z } from 'zod';
import { idSchema } from '../../../domain/match/terms.js';

// The names are OAuth's. A parameter that is not listed here is passed over, as RFC 6749 demands.

const text = (description: string): z.ZodOptional<z.ZodString> => z.string().optional().describe(description);

const client = {
  client_id: text('Unless it is in `Authorization: Basic`.'),
  client_secret: text('Unless it is in `Authorization: Basic`, or the client keeps no secret.'),
};

export const SCOPE_DESCRIPTION = 'Any of `read`, `play` and `notices`, with spaces; `read` if left out.';

export const tokenRequestSchema = z
  .object({
    grant_type: z
      .string()
      .describe(
        '`authorization_code`, `urn:ietf:params:oauth:grant-type:device_code`, `refresh_token` or `client_credentials`.',
      ),
    code: text('For `authorization_code`.'),
    code_verifier: text('For `authorization_code`.'),
    redirect_uri: text('For `authorization_code`: the one that the code was sent to.'),
    device_code: text('For the device grant.'),
    refresh_token: text('For `refresh_token`.'),
    scope: text('For `refresh_token`: fewer scopes than were granted, for this access token alone.'),
    ...client,
  })
  .meta({ id: 'OAuthTokenRequest' });

export const deviceRequestSchema = z
  .object({ scope: text(SCOPE_DESCRIPTION), ...client })
  .meta({ id: 'OAuthDeviceRequest' });

export const revocationSchema = z
  .object({ token: z.string().describe('An access token or a refresh token.'), ...client })
  .meta({ id: 'OAuthRevocation' });

export const tokensSchema = z
  .object({
    access_token: z.string(),
    token_type: z.string().describe('`Bearer`.'),
    expires_in: z.int().describe('Seconds.'),
    scope: z.string().describe('With spaces. For client credentials it is `app`.'),
    refresh_token: text('It works once. Client credentials give none.'),
    player_id: idSchema.optional().describe('Whom the tokens are for.'),
  })
  .meta({
    id: 'OAuthTokens',
    examples: [
      {
        access_token: 'mk_a-secret-token',
        token_type: 'Bearer',
        expires_in: 3600,
        scope: 'read play',
        refresh_token: 'mkr_a-secret.token',
      },
    ],
  });

export const deviceCodeSchema = z
  .object({
    device_code: z.string().describe('Poll `/oauth/token` with it.'),
    user_code: z.string().describe('Show it to the player.'),
    verification_uri: z.string().describe('Where the player types the code.'),
    verification_uri_complete: z.string().describe('The same page, with the code filled in.'),
    expires_in: z.int().describe('Seconds.'),
    interval: z.int().describe('Seconds between polls.'),
  })
  .meta({
    id: 'OAuthDeviceCode',
    examples: [
      {
        device_code: 'a-secret-code',
        user_code: 'WDJB-MJHT',
        verification_uri: 'https://cards.example.org/device',
        verification_uri_complete: 'https://cards.example.org/device#WDJB-MJHT',
        expires_in: 600,
        interval: 2,
      },
    ],
  });

export type OAuthTokens = z.infer<typeof tokensSchema>;
export type DeviceCode = z.infer<typeof deviceCodeSchema>;
