import { type ReactNode, useState } from 'react';
import type { GameEvent, GameView } from '../api/types.js';
import { ago, serverNow } from '../platform/time.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { lastMoveOf } from './last-turn.js';
import type { Playback } from './playback.js';

interface RecapProps {
  kind: GameKind;
  view: GameView;
  you: number;
  events: readonly GameEvent[];
  playback: Playback;
}

/** What had happened by the time that the page was opened. It goes with the viewer's next move. */
export function Recap({ kind, view, you, events, playback }: RecapProps): ReactNode {
  const [arrival] = useState(() => ({ version: view.version, now: serverNow() }));
  const [isDismissed, setDismissed] = useState(false);
  const index = lastMoveOf(you, events);
  const move = events[index];
  const missed = events
    .slice(index + 1, arrival.version)
    .filter(({ type }) => !kind.minor.includes(type) && type !== 'TurnStarted');
  if (isDismissed || !move || !missed.some(({ type }) => type in kind.dwell)) return null;

  const watch = (): void => {
    setDismissed(true);
    playback.rewind(index);
  };
  return (
    <section className="panel stack recap" aria-label={t('web.game.recap')}>
      <h2>
        {t('web.game.recap')} <small>{ago(move.at, arrival.now)}</small>
      </h2>
      <ol tabIndex={0} aria-label={t('web.game.happened')}>
        {[move, ...missed].map(({ seq, text }) => (
          <li key={seq}>{text}</li>
        ))}
      </ol>
      <div className="row">
        <button className="small" onClick={watch}>
          {t('web.game.watchIt')}
        </button>
        <button className="small" onClick={() => setDismissed(true)}>
          {t('web.game.gotIt')}
        </button>
      </div>
    </section>
  );
}
