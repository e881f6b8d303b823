import { lazy, type ReactNode, Suspense } from 'react';
import type { GameKind } from '../table/kind.js';
import { Loading } from '../ui/failure.js';

const GuidePage = lazy(() => import('./guide-page.js'));

/** Most visitors know the games, and need not load the lessons. */
export function LazyGuide({ kind }: { kind: GameKind }): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <GuidePage kind={kind} />
    </Suspense>
  );
}
