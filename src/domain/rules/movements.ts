import { z } from 'zod';

const zone = z.string().describe('A zone, such as `deck`, `hand:0` or `pile:2`. Zones may be added.');

export const movementSchema = z
  .object({
    from: zone,
    to: zone,
    card: z.string().optional().describe('The card’s id, if the viewer may see it.'),
    slot: z.int().optional().describe('The card’s public number, in a zone whose cards have one.'),
  })
  .meta({
    id: 'CardMovement',
    description:
      'One card went from one zone to another. If they are the same, it was turned over or looked at.',
  });

export type Movement = z.infer<typeof movementSchema>;

/** Where cards are before they come into play. No view shows it. */
export const OUTSIDE = 'outside';

/** A movement for each of the cards or, where the viewer does not see them, for each of `count`. */
export function moveAll(from: string, to: string, count: number, cards?: readonly string[]): Movement[] {
  return Array.from({ length: count }, (_none, index) => ({ from, to, card: cards?.[index] }));
}
