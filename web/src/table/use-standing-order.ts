import { api, at, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { useEdits } from '../api/use-edits.js';
import type { OrdersProps } from './kind.js';

/** The seat's order, which is saved whole whenever a part of it is changed. */
export function useStandingOrder<Order extends Schemas['StandingOrder']>(
  { view, onView }: OrdersProps,
  stored: Order,
): ReturnType<typeof useEdits<Order>> {
  return useEdits(stored, async (unsaved) => {
    const body = { ...stored, ...unsaved };
    await onView(await unwrap(api.PUT('/v1/games/{id}/standing-order', { ...at(view.id), body })));
  });
}
