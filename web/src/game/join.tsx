import type { ReactNode } from 'react';
import { SignUpForm } from '../account/sign-up.js';
import { client } from '../api/client.js';
import { session } from '../api/session.js';
import type { GameView } from '../api/types.js';
import { withEntropy } from '../fairness/kept.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import type { LiveGame } from './live-game.js';

export function Join({ game, view }: { game: LiveGame; view: GameView }): ReactNode {
  const player = useStore(session);
  const { invite } = game;
  const join = (): Promise<GameView> =>
    withEntropy((entropy) => client.takeSeat(view.id, { invite, entropy }));
  if (view.visibility !== 'public' && invite === undefined && !view.reserved.includes(player?.id ?? '')) {
    return <p className="notice">{t('web.game.askInvite')}</p>;
  }
  if (!player) return <SignUpForm submit={t('web.game.join')} then={join} />;
  return (
    <ActionButton className="primary" action={async () => game.accept(await join())}>
      {t('web.game.joinAs', { name: player.name })}
    </ActionButton>
  );
}
