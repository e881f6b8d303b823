import { z } from 'zod';
import { idSchema } from '../../../domain/match/terms.js';
import { turnSchema } from '../../streams/streams.dto.js';

const playerId = idSchema.describe('Whom the message is for.');

const appTurnSchema = turnSchema.extend({ playerId }).meta({ id: 'AppTurn' });
const appWaitingSchema = z.object({ gameIds: z.array(idSchema), playerId }).meta({ id: 'AppWaitingGames' });
const appPlayerSchema = z.object({ playerId }).meta({ id: 'AppPlayer' });

export const appStreamSchema = z.union([appTurnSchema, appWaitingSchema, appPlayerSchema]).meta({
  id: 'AppStreamData',
  description:
    'The data of a message of `/v1/me/stream` with its `playerId`, or that alone for `consent` and `withdrawal`.',
});
