import { lazy, type ReactNode, Suspense } from 'react';
import { Loading } from '../ui/failure.js';

const ClubRoutes = lazy(() => import('./club-routes.js'));

export const CLUB_PATHS = /^\/(?:club$|players\/|tournaments\/)/;

/** Whoever only plays need not load these pages. */
export function LazyClub(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <ClubRoutes />
    </Suspense>
  );
}
