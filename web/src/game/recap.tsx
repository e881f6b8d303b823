import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { GameEvent } from '../api/types.js';
import { ago, useNow } from '../platform/time.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { lastMoveOf } from '../table/last-move.js';
import { isNews, isTold } from '../table/news.js';
import { Told } from '../table/story.js';
import type { Playback } from './playback.js';

interface RecapProps {
  kind: GameKind;
  you: number;
  /** Up to the present. */
  events: readonly GameEvent[];
  playback: Playback;
}

/** How many events there were when the player last came to the page, if they had missed any of them. */
function useArrival(count: number): [number, () => void] {
  const [arrival, setArrival] = useState(count);
  const [leftAt, setLeftAt] = useState<number>();
  const onVisibility = useEffectEvent(() => {
    if (!document.hidden && leftAt !== undefined && count > leftAt) setArrival(count);
    setLeftAt(document.hidden ? count : undefined);
  });
  useEffect(() => {
    const listener = (): void => onVisibility();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);
  return [arrival, () => setArrival(0)];
}

/** For someone who comes back: all since their last move. It grows with the game, and goes with their next move. */
export function Recap({ kind, you, events, playback }: RecapProps): ReactNode {
  const [arrival, dismiss] = useArrival(events.length);
  const now = useNow(30_000);
  const index = lastMoveOf(you, events);
  const move = events[index];
  if (!move || !events.slice(index + 1, arrival).some((event) => isNews(kind, event))) return null;

  const since = events.slice(index).filter((event) => isTold(kind, event) && event.type !== 'TurnStarted');
  const watch = (): void => {
    dismiss();
    playback.rewind(index);
  };
  return (
    <section className="panel stack recap" aria-label={t('web.game.recap')}>
      <h2>
        {t('web.game.recap')} <small>{ago(move.at, now)}</small>
      </h2>
      <ol tabIndex={0} aria-label={t('web.game.happened')}>
        {since.map((event) => (
          <li key={event.seq}>
            <Told kind={kind} event={event} />
          </li>
        ))}
      </ol>
      <div className="row">
        <button className="small" onClick={watch}>
          {t('web.game.watchIt')}
        </button>
        <button className="small" onClick={dismiss}>
          {t('web.game.gotIt')}
        </button>
      </div>
    </section>
  );
}
