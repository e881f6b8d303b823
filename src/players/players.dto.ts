import { z } from 'zod';
import { ShownTextField } from '../http/fields.js';
import { idSchema, timeSchema } from '../match/terms.js';

export const MAX_NAME_LENGTH = 64;

export class CreatePlayer {
  @ShownTextField({
    description: 'What others see. It need not be unique.',
    max: MAX_NAME_LENGTH,
    example: 'Aiko',
  })
  name!: string;
}

export const playerSchema = z
  .object({ id: idSchema, name: z.string(), createdAt: timeSchema })
  .meta({ id: 'Player' });

export const newPlayerSchema = z
  .object({
    ...playerSchema.shape,
    token: z.string().describe('Goes in `Authorization: Bearer`. It is shown this once.'),
  })
  .meta({ id: 'NewPlayer' });

export type Player = z.infer<typeof playerSchema>;
export type NewPlayer = z.infer<typeof newPlayerSchema>;
