import { lazy, type ReactNode, Suspense } from 'react';
import { Loading } from '../ui/failure.js';

const WorkshopRoutes = lazy(() => import('./workshop-routes.js'));

/** Whoever only plays need not load these pages. */
export function LazyWorkshop(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <WorkshopRoutes />
    </Suspense>
  );
}
