import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { SignUpForm } from '../account/sign-up.js';
import { client } from '../api/client.js';
import { session } from '../api/session.js';
import type { GameView } from '../api/types.js';
import { asError } from '../api/use-action.js';
import { withEntropy } from '../fairness/kept.js';
import { Store, useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Failure } from '../ui/failure.js';
import type { LiveGame } from './live-game.js';
import { Decline, useReservations } from './offers.js';

/** Signing up makes the page anew, so the refusal of a seat that was asked for along with it is kept here. */
const refusal = new Store<{ link: string; error: Error } | undefined>(undefined);

export function Join({ game, view }: { game: LiveGame; view: GameView }): ReactNode {
  const player = useStore(session);
  const refused = useStore(refusal);
  const [, navigate] = useLocation();
  const { invite } = game;
  const isOffered = useReservations(view, invite)?.some(
    ({ playerId, status }) => playerId === player?.id && status === 'waiting',
  );
  const join = (): Promise<GameView> => {
    refusal.set(undefined);
    return withEntropy((entropy) => client.takeSeat(view.id, { invite, entropy }));
  };
  const keepRefusal = (thrown: unknown): void => refusal.set({ link: location.href, error: asError(thrown) });
  if (view.visibility !== 'public' && invite === undefined && !view.reserved.includes(player?.id ?? '')) {
    return <p className="notice">{t('web.game.askInvite')}</p>;
  }
  if (!player) return <SignUpForm submit={t('web.game.join')} then={() => join().catch(keepRefusal)} />;
  return (
    <>
      <div className="row">
        <ActionButton className="primary" action={async () => game.accept(await join())}>
          {t('web.game.joinAs', { name: player.name })}
        </ActionButton>
        {isOffered && !view.pairing && <Decline id={view.id} then={() => navigate('/')} />}
      </div>
      {refused?.link === location.href && <Failure error={refused.error} />}
    </>
  );
}
