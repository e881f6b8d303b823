import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { api, ApiError, at, unwrap } from '../api/client.js';
import { ONCE, useFetched } from '../api/use-fetched.js';
import { GameAudit } from '../fairness/report.js';
import { fetchRecord } from '../fairness/use-audit.js';
import { NoSuchGame } from '../game/game-page.js';
import { download } from '../platform/download.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Loading } from '../ui/failure.js';
import { type PageLoader, wholeReplay } from './pages.js';
import { Viewer } from './viewer.js';

const REVIEW_POLL_MS = 2000;

export function ReplayPage({ id }: { id: string }): ReactNode {
  const load: PageLoader = (as, after) =>
    unwrap(api.GET('/v1/games/{id}/replay', { params: { path: { id }, query: { as, after } } }));
  const { data: replay, error } = useFetched(['replay', id, 'all'], () => wholeReplay(load, 'all'), ONCE);
  const review = useFetched(
    replay?.result ? ['review', id] : null,
    () => unwrap(api.GET('/v1/games/{id}/review', at(id))),
    {
      ...ONCE,
      refreshInterval: (latest) => (latest?.status === 'pending' ? REVIEW_POLL_MS : 0),
    },
  );

  if (error instanceof ApiError && error.code === 'game-not-over')
    return <Redirect to={`/games/${id}`} replace />;
  if (!replay) return error ? <NoSuchGame error={error} /> : <Loading />;
  return (
    <Viewer
      source={id}
      replay={replay}
      load={load}
      review={replay.result ? review : undefined}
      fairness={<GameAudit id={id} />}
      isLinkable
    >
      <ActionButton className="small" action={async () => download(`${id}.json`, await fetchRecord(id))}>
        {t('web.replay.download')}
      </ActionButton>
    </Viewer>
  );
}
