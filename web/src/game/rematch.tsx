import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { api, at, client, unwrap } from '../api/client.js';
import type { GameView } from '../api/types.js';
import { useFetched } from '../api/use-fetched.js';
import { keepCommitment, withEntropy } from '../fairness/kept.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';

const LOOK_EVERY_MS = 5000;

async function findRematch(id: string): Promise<GameView | null> {
  const { data } = await api.GET('/v1/games/{id}/rematch', at(id));
  return data ?? null;
}

export function Rematch({ view: { id, seats } }: { view: GameView }): ReactNode {
  const [, navigate] = useLocation();
  const isAlone = seats.filter(({ playerId }) => playerId !== null).length === 1;
  const { data: offered } = useFetched(['rematch', id], () => findRematch(id), {
    refreshInterval: isAlone ? 0 : LOOK_EVERY_MS,
  });

  const ask = async (): Promise<void> => {
    if (offered) keepCommitment(offered);
    const rematch = await withEntropy((entropy) =>
      unwrap(api.POST('/v1/games/{id}/rematch', { ...at(id), body: { entropy } })),
    );
    // The server leaves the last bot to a lone player, so that their entropy comes after the commitment.
    const bot = seats.findLast((seat) => seat.bot !== null)?.bot;
    if (isAlone && bot && rematch.status === 'open')
      await withEntropy((entropy) => client.takeSeat(rematch.id, { bot, entropy }));
    navigate(`/games/${rematch.id}`);
  };

  if (offered && offered.you !== null) {
    return (
      <Link href={`/games/${offered.id}`} className="button primary">
        {t('web.game.toRematch')}
      </Link>
    );
  }
  return (
    <ActionButton className="primary" action={ask}>
      {offered ? t('web.game.acceptRematch') : t('web.game.rematch')}
    </ActionButton>
  );
}
