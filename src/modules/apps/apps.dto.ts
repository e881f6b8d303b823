import { Param } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { z } from 'zod';
import { idSchema, timeSchema } from '../../domain/match/terms.js';
import { say } from '../../domain/messages/message.js';
import { BooleanField, field, rule, ShownTextField } from '../../infra/http/fields.js';
import { pageSchema } from '../../infra/http/page.js';
import { idPipe } from '../../infra/http/validation.js';
import { MAX_NAME_LENGTH } from '../players/players.dto.js';
import { APP_NOT_FOUND } from './app-rows.js';
import { isRedirectUri, MAX_REDIRECT_URI_LENGTH, MAX_REDIRECT_URIS } from './redirect-uris.js';

export const DOCUMENTED_CLIENT_ID = ApiParam({
  name: 'clientId',
  description: 'The app’s id.',
  format: 'uuid',
});

export function OwnAppId(): ParameterDecorator {
  return Param('clientId', idPipe('app-not-found', APP_NOT_FOUND));
}

function RedirectUrisField(): PropertyDecorator {
  const limits = { count: MAX_REDIRECT_URIS, max: MAX_REDIRECT_URI_LENGTH };
  return field(
    {
      description: 'Where a browser may be sent back to. An app that uses the device grant alone needs none.',
      example: ['https://example.org/callback'],
      optional: true,
    },
    {
      type: 'array',
      maxItems: MAX_REDIRECT_URIS,
      items: { type: 'string', maxLength: MAX_REDIRECT_URI_LENGTH },
    },
    rule(
      (field) => say('field.redirectUris', { field, ...limits, example: 'org.example.app:' }),
      (value) => Array.isArray(value) && value.length <= MAX_REDIRECT_URIS && value.every(isRedirectUri),
    ),
  );
}

const NAME = {
  description: 'What players see when they are asked.',
  max: MAX_NAME_LENGTH,
  example: 'Chat bot',
};
const SECRET_REQUIRED =
  'Whether every request must bring the secret, so that nobody else can ask in the app’s name.';

class AppChoices {
  @RedirectUrisField()
  redirectUris?: string[] | null;

  @BooleanField({ description: `${SECRET_REQUIRED} False for a new app.`, optional: true })
  secretRequired?: boolean | null;
}

export class CreateApp extends AppChoices {
  @ShownTextField(NAME)
  name!: string;
}

export class ChangeApp extends AppChoices {
  @ShownTextField({ ...NAME, optional: true })
  name?: string | null;
}

export const appSchema = z
  .object({
    clientId: idSchema,
    name: z.string(),
    redirectUris: z.array(z.string()),
    secretRequired: z.boolean().describe(SECRET_REQUIRED),
    createdAt: timeSchema,
  })
  .meta({ id: 'App' });

export const newAppSchema = z
  .object({
    ...appSchema.shape,
    clientSecret: z
      .string()
      .describe('It is shown this once. A client in a browser or on a phone does without.'),
  })
  .meta({ id: 'NewApp' });

export const appPageSchema = pageSchema('AppPage', appSchema);

export type App = z.infer<typeof appSchema>;
export type NewApp = z.infer<typeof newAppSchema>;
