import { z } from 'zod';
import { idSchema } from '../../../domain/match/terms.js';
import { NEWS_SCHEMAS, turnSchema } from '../../streams/streams.dto.js';

const playerId = idSchema.describe('Whom the message is for.');

const appTurnSchema = turnSchema.extend({ playerId }).meta({ id: 'AppTurn' });
const appWaitingSchema = z.object({ gameIds: z.array(idSchema), playerId }).meta({ id: 'AppWaitingGames' });
const appNewsSchemas = Object.values<z.ZodObject>(NEWS_SCHEMAS).map((news) =>
  news.extend({ playerId }).meta({ id: `App${news.meta()?.id ?? ''}` }),
);
const appPlayerSchema = z.object({ playerId }).meta({ id: 'AppPlayer' });

export const appStreamSchema = z
  .union([appTurnSchema, appWaitingSchema, ...appNewsSchemas, appPlayerSchema])
  .meta({
    id: 'AppStreamData',
    description:
      'The data of a message of `/v1/me/stream` with its `playerId`, or that alone for `consent` and `withdrawal`.',
  });
