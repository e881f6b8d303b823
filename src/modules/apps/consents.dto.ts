import { z } from 'zod';
import { idSchema, timeSchema } from '../../domain/match/terms.js';
import { APP_SCOPES } from '../../infra/http/access.js';
import { TextField } from '../../infra/http/fields.js';
import { pageSchema } from '../../infra/http/page.js';
import { MAX_AUTHORIZATION_REQUEST_LENGTH } from './oauth/authorization-request.js';

/** What an app asks, in one of its two forms. */
export class AppRequest {
  @TextField({
    description:
      'For the device grant: the code that the app shows, in any case and spacing, or its whole link.',
    min: 1,
    max: 500,
    example: 'WDJB-MJHT',
    optional: true,
  })
  userCode?: string | null;

  @TextField({
    description:
      'For the code grant, instead: the URL at `/oauth/authorize` that the app made, or its query.',
    min: 1,
    max: MAX_AUTHORIZATION_REQUEST_LENGTH,
    optional: true,
  })
  authorizationRequest?: string | null;
}

export const appScopeSchema = z.enum(APP_SCOPES).meta({ id: 'AppScope' });

const asked = {
  clientId: idSchema,
  name: z.string().describe('The app’s, as its owner chose it. Nobody has checked it.'),
  ownerId: idSchema,
  ownerName: z.string(),
  scopes: z.array(appScopeSchema),
};

const redirectToSchema = z.string().nullable().describe('For the code grant: where to send the browser now.');

export const consentPreviewSchema = z
  .object({
    ...asked,
    redirectUri: z.string().nullable().describe('For the code grant: where the answer will go.'),
  })
  .meta({ id: 'ConsentPreview' });

const consentSchema = z.object({ ...asked, createdAt: timeSchema }).meta({ id: 'Consent' });

export const newConsentSchema = z
  .object({ ...consentSchema.shape, redirectTo: redirectToSchema })
  .meta({ id: 'NewConsent' });
export const consentRefusalSchema = z.object({ redirectTo: redirectToSchema }).meta({ id: 'ConsentRefusal' });
export const consentPageSchema = pageSchema('ConsentPage', consentSchema);

export type Consent = z.infer<typeof consentSchema>;
export type NewConsent = z.infer<typeof newConsentSchema>;
export type ConsentPreview = z.infer<typeof consentPreviewSchema>;
export type ConsentRefusal = z.infer<typeof consentRefusalSchema>;
