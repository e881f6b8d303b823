import { type ReactNode, useEffect, useRef } from 'react';
import type { GameView } from '../api/types.js';
import { t } from '../platform/words.js';

function headline({ result, you }: GameView): string {
  if (you === null || !result?.winners.includes(you)) return t('web.game.over');
  return result.winners.length > 1 ? t('web.game.sharedWin') : t('web.game.win');
}

/** The end of a local game, with what can be done next. */
export function LocalResult({ view, children }: { view: GameView; children: ReactNode }): ReactNode {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);
  return (
    <section ref={panel} className="panel outcome" aria-label={t('web.game.result')} tabIndex={-1}>
      <div className="stack">
        <h2>{headline(view)}</h2>
        {children}
      </div>
    </section>
  );
}
