import { z } from 'zod';
import { idSchema, timeSchema } from '../../domain/match/terms.js';
import { ShownTextField, TextField } from '../../infra/http/fields.js';

export const MAX_NAME_LENGTH = 64;

export class RenamePlayer {
  @ShownTextField({
    description: 'What others see. It need not be unique.',
    max: MAX_NAME_LENGTH,
    example: 'Aiko',
  })
  name!: string;
}

export class CreatePlayer extends RenamePlayer {
  @TextField({ description: 'The operator’s code, on a server that asks for one.', max: 200, optional: true })
  signUpCode?: string | null;
}

export const playerSchema = z
  .object({ id: idSchema, name: z.string(), createdAt: timeSchema })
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
  })
  .meta({ id: 'Server' });

export type Player = z.infer<typeof playerSchema>;
export type NewPlayer = z.infer<typeof newPlayerSchema>;
export type Server = z.infer<typeof serverSchema>;
