import { z } from 'zod';
import type { OrderSupport } from '../ruleset.js';
import type { Ninjitsu } from './types.js';

const orderSchema = z.strictObject({
  react: z
    .enum(['ask', 'never', 'when-able'])
    .describe(
      'When the seat is asked for a reaction. `when-able` passes only if it holds no answer, which others can read.',
    ),
});

export type Order = z.infer<typeof orderSchema>;

export const orders: OrderSupport<Ninjitsu> = {
  schema: orderSchema,
  choose({ react }, _table, moves) {
    const passes = react === 'never' || (react === 'when-able' && moves.length === 1);
    return (passes ? moves.find(({ type }) => type === 'pass') : undefined) ?? null;
  },
};
