import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { api, unwrap } from '../api/client.js';
import { waitingGames } from '../api/turns.js';
import type { GameSummary } from '../api/types.js';
import { useFetched } from '../api/use-fetched.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';

const query = { waiting: true, order: 'deadline', limit: 100 } as const;

/** The one whose time runs out first or, if none has a clock, the one that has waited longest. */
function mostUrgent(byDeadline: readonly GameSummary[]): GameSummary | undefined {
  const [first] = byDeadline;
  return first?.deadline ? first : byDeadline.toSorted((a, b) => a.playedAt.localeCompare(b.playedAt))[0];
}

export function NextGame({ from }: { from: string }): ReactNode {
  const others = useStore(waitingGames).filter((id) => id !== from);
  const { data } = useFetched(others.length > 0 ? ['games', query] : null, () =>
    unwrap(api.GET('/v1/me/games', { params: { query } })),
  );
  const next = mostUrgent(data?.items.filter(({ id }) => others.includes(id)) ?? []);
  return (
    next && (
      <Link href={`/games/${next.id}`} className="button small">
        {t('web.game.nextGame')}
      </Link>
    )
  );
}
