import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { api, ApiError, at, unwrap } from '../api/client.js';
import type { Replay } from '../api/types.js';
import { ONCE, useFetched } from '../api/use-fetched.js';
import { GameAudit, Verdict } from '../fairness/report.js';
import { fetchRecord, useAudit } from '../fairness/use-audit.js';
import { NoSuchGame } from '../game/game-page.js';
import { download } from '../platform/download.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Loading } from '../ui/failure.js';
import { Retry } from '../ui/retry.js';
import { Sheet } from '../ui/sheet.js';
import type { Review } from './advice.js';
import { wholeReplay } from './pages.js';
import { type Source, Viewer } from './viewer.js';

const REVIEW_POLL_MS = 2000;

async function fetchReview(id: string): Promise<Review> {
  for (;;) {
    const review = await unwrap(api.GET('/v1/games/{id}/review', at(id)));
    if (review.status === 'ready') return review;
    await new Promise((resolve) => setTimeout(resolve, REVIEW_POLL_MS));
  }
}

function sourceOf(id: string): Source {
  return {
    key: id,
    isLinkable: true,
    load: (as, after) =>
      unwrap(
        api.GET('/v1/games/{id}/replay', { params: { path: { id }, query: { as, after, movements: true } } }),
      ),
    review: () => fetchReview(id),
    record: () => fetchRecord(id),
  };
}

function GameViewer({ id, replay }: { id: string; replay: Replay }): ReactNode {
  const verdict = <Verdict audit={useAudit(id)} />;
  return (
    <Viewer source={sourceOf(id)} replay={replay} verdict={verdict} fairness={<GameAudit id={id} />}>
      <ActionButton className="small" action={async () => download(`${id}.json`, await fetchRecord(id))}>
        {t('web.replay.download')}
      </ActionButton>
    </Viewer>
  );
}

export function ReplayPage({ id }: { id: string }): ReactNode {
  const replay = useFetched(['replay', id, 'all'], () => wholeReplay(sourceOf(id).load, 'all'), ONCE);
  const { data, error } = replay;
  if (data) return <GameViewer id={id} replay={data} />;
  if (!error) return <Loading />;
  const code = error instanceof ApiError ? error.code : undefined;
  if (code === 'game-not-over') return <Redirect to={`/games/${id}`} replace />;
  if (code === 'game-not-found') return <NoSuchGame error={error} />;
  return (
    <Sheet title={t('web.replay.notLoaded')}>
      <Retry error={error} onRetry={() => replay.mutate()} />
    </Sheet>
  );
}
