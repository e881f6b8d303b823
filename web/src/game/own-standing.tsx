import type { ReactNode } from 'react';
import type { GameEvent } from '../api/types.js';
import { t } from '../platform/words.js';
import { standingOf, TIMEOUTS_TO_FORFEIT } from '../table/standing.js';

/** What was done to the player's seat without them, for as long as it matters. */
export function OwnStanding({ you, events }: { you: number; events: readonly GameEvent[] }): ReactNode {
  const { leftBecause, timeouts, wasNudged } = standingOf(you, events);
  const words = leftBecause
    ? t('web.game.youLeft', { reason: leftBecause })
    : timeouts > 0
      ? t('web.game.youTimedOut', { more: TIMEOUTS_TO_FORFEIT - timeouts })
      : wasNudged && t('web.game.youWereNudged');
  return (
    words && (
      <p className="failure" role="alert">
        {words}
      </p>
    )
  );
}
