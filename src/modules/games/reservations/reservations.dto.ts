import { z } from 'zod';
import { idSchema } from '../../../domain/match/terms.js';

const reservationSchema = z
  .object({
    playerId: idSchema,
    name: z.string(),
    status: z
      .enum(['waiting', 'seated', 'declined', 'missed'])
      .describe('`missed`: the seat is no longer to be had.'),
  })
  .meta({ id: 'Reservation', description: 'A seat that is kept for a player.' });

export const reservationListSchema = z
  .object({ items: z.array(reservationSchema) })
  .meta({ id: 'ReservationList' });

export type Reservation = z.infer<typeof reservationSchema>;
