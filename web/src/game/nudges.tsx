import type { ReactNode } from 'react';
import { api, at, unwrap } from '../api/client.js';
import type { GameView } from '../api/types.js';
import { useNow } from '../platform/time.js';
import { rich, say, t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import type { LiveGame } from './live-game.js';

export function Nudges({ game, view }: { game: LiveGame; view: GameView }): ReactNode {
  const now = useNow(10_000);
  if (view.you === null || view.seats[view.you]?.left) return null;
  return view.seats.map(({ name, nudgeAt }, seat) => {
    if (seat === view.you || nudgeAt === null || Date.parse(nudgeAt) > now) return null;
    const nudge = async (penalty: 'autoplay' | 'forfeit'): Promise<void> =>
      game.accept(
        await unwrap(api.POST('/v1/games/{id}/nudges', { ...at(view.id), body: { seat, penalty } })),
      );
    return (
      <div key={seat} className="notice row">
        <span>{rich(say('web.game.silent', { name: name ?? '' }))}</span>
        <ActionButton className="small" action={() => nudge('autoplay')}>
          {t('web.game.autoplay')}
        </ActionButton>
        <ActionButton
          className="small"
          action={() => nudge('forfeit')}
          warning={t('web.game.forfeitWarning')}
        >
          {t('web.game.forfeit')}
        </ActionButton>
      </div>
    );
  });
}
