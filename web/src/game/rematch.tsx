import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { api, at, client, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import type { GameView } from '../api/types.js';
import { useFetched } from '../api/use-fetched.js';
import { keepCommitment, withEntropy } from '../fairness/kept.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Decline, OFFERS_LOOK_MS, useReservations } from './offers.js';

async function findRematch(id: string): Promise<GameView | null> {
  const call = api.GET('/v1/games/{id}/rematch', at(id));
  return (await call).response.status === 404 ? null : unwrap(call);
}

export function Rematch({ view: { id, seats } }: { view: GameView }): ReactNode {
  const [, navigate] = useLocation();
  const isAlone = seats.filter(({ playerId }) => playerId !== null).length === 1;
  const { data: offered } = useFetched(['rematch', id], () => findRematch(id), {
    refreshInterval: isAlone ? 0 : OFFERS_LOOK_MS,
  });
  const mine = useReservations(offered)?.find(({ playerId }) => playerId === session.get()?.id)?.status;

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
  if (offered && offered.status !== 'open') return <p className="notice">{t('web.game.rematchStarted')}</p>;
  if (offered && mine === 'declined') return <p className="notice">{t('web.game.youDeclined')}</p>;
  return (
    <>
      <ActionButton className="primary" action={ask}>
        {offered ? t('web.game.acceptRematch') : t('web.game.rematch')}
      </ActionButton>
      {offered && mine === 'waiting' && <Decline id={offered.id} />}
    </>
  );
}
