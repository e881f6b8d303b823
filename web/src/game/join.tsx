import type { ReactNode } from 'react';
import { SignUpForm } from '../account/sign-up.js';
import { client } from '../api/client.js';
import { session } from '../api/session.js';
import type { GameView } from '../api/types.js';
import { withEntropy } from '../fairness/kept.js';
import { useStore } from '../platform/store.js';
import { isolated } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import type { LiveGame } from './live-game.js';

export function Join({ game, view }: { game: LiveGame; view: GameView }): ReactNode {
  const player = useStore(session);
  const { invite } = game;
  const join = (): Promise<GameView> =>
    withEntropy((entropy) => client.takeSeat(view.id, { invite, entropy }));
  if (view.visibility !== 'public' && invite === undefined && !view.reserved.includes(player?.id ?? '')) {
    return <p className="notice">To join, ask one of the players for the invite link.</p>;
  }
  if (!player) return <SignUpForm submit="Join the game" then={join} />;
  return (
    <ActionButton className="primary" action={async () => game.accept(await join())}>
      {`Join as ${isolated(player.name)}`}
    </ActionButton>
  );
}
