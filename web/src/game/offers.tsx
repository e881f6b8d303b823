import type { ReactNode } from 'react';
import { api, at, unwrap } from '../api/client.js';
import type { GameView, Schemas } from '../api/types.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';

/** Declining is no event, so no stream tells of it. */
export const OFFERS_LOOK_MS = 5000;

/** For whom the game keeps seats, and what each has said. Undefined until that is known. */
export function useReservations(
  view: GameView | null | undefined,
  invite?: string,
): readonly Schemas['Reservation'][] | undefined {
  const keepsSeats = view?.reserved.length && !view.table;
  const params = { path: { id: view?.id ?? '' }, query: { invite } };
  return useFetched(
    keepsSeats ? ['rematch', 'seats', view.id, view.version] : null,
    () => unwrap(api.GET('/v1/games/{id}/reservations', { params })),
    { refreshInterval: view?.status === 'open' ? OFFERS_LOOK_MS : 0, keepPreviousData: true },
  ).data?.items;
}

interface DeclineProps {
  id: string;
  className?: string;
  then?: () => void;
}

export function Decline({ id, className, then }: DeclineProps): ReactNode {
  const decline = (): Promise<unknown> => unwrap(api.DELETE('/v1/games/{id}/reservation', at(id))).then(then);
  return (
    <ActionButton className={className} action={decline} warning={t('web.game.declineWarning')}>
      {t('web.game.decline')}
    </ActionButton>
  );
}
