import { z } from 'zod';
import { idSchema, timeSchema } from '../../domain/match/terms.js';
import { isLanguage, type Language, LANGUAGES } from '../../domain/messages/languages.js';
import { EnumField, ShownTextField, TextField } from '../../infra/http/fields.js';

export const MAX_NAME_LENGTH = 64;

const NAME = {
  description: 'What others see. It need not be unique.',
  max: MAX_NAME_LENGTH,
  example: 'Aiko',
};

export class RenamePlayer {
  @ShownTextField({ ...NAME, optional: true })
  name?: string | null;

  @EnumField({ description: 'The language of their notices and mail.', values: LANGUAGES, optional: true })
  language?: Language | null;
}

export class CreatePlayer {
  @ShownTextField(NAME)
  name!: string;

  @EnumField({
    description:
      'The language of their notices and mail. Left out, it is the one that this request asks for.',
    values: LANGUAGES,
    optional: true,
  })
  language?: Language | null;

  @TextField({ description: 'The operator’s code, on a server that asks for one.', max: 200, optional: true })
  signUpCode?: string | null;
}

export const languageSchema = z.enum(LANGUAGES).meta({ id: 'Language' });

export const playerSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    language: languageSchema
      .nullable()
      .describe('Of their notices and mail, which are in English until one is chosen.'),
    createdAt: timeSchema,
  })
  .meta({ id: 'Player' });

export const tokenSecretSchema = z
  .string()
  .describe('Goes in `Authorization: Bearer`. It is shown this once.');

export const recoveryCodeSchema = z
  .string()
  .describe('Signs the player in, as often as needed, until it is replaced. It is shown this once.');

export const newPlayerSchema = z
  .object({ ...playerSchema.shape, token: tokenSecretSchema, recoveryCode: recoveryCodeSchema })
  .meta({ id: 'NewPlayer' });

export const serverSchema = z
  .object({
    signUpCodeRequired: z.boolean(),
    mail: z.boolean().describe('Whether it sends mail: notices, and links that sign in.'),
    pushKey: z.string().describe('The VAPID public key, in base64url: a browser’s `applicationServerKey`.'),
  })
  .meta({ id: 'Server' });

export type Player = z.infer<typeof playerSchema>;
export type NewPlayer = z.infer<typeof newPlayerSchema>;
export type Server = z.infer<typeof serverSchema>;

export function shownPlayer({
  id,
  name,
  language,
  createdAt,
}: {
  id: string;
  name: string;
  language: string | null;
  createdAt: Date;
}): Player {
  return { id, name, language: isLanguage(language) ? language : null, createdAt: createdAt.toISOString() };
}
