import { type ReactNode, use, useRef } from 'react';
import type { GameEvent, GameView } from '../api/types.js';
import { t } from '../platform/words.js';
import { TableControls } from '../table/controls.js';
import { nameOf } from '../table/seat.js';
import { usePromptFocus } from './use-prompt-focus.js';

interface PromptProps {
  view: GameView;
  /** The `n` of the decision that can be answered now. */
  decision: number | undefined;
  news: GameEvent | undefined;
  /** Given while an earlier moment is on show. */
  onSkip: (() => void) | undefined;
}

export function Prompt({ view, decision, news, onSkip }: PromptProps): ReactNode {
  const { selected, movesOf, play } = use(TableControls);
  const prompt = useRef<HTMLDivElement>(null);
  usePromptFocus(prompt, decision, selected);
  const moves = movesOf(selected);
  const isAsking = decision !== undefined;

  const awaited = view.waitingFor.filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  const waiting = awaited.length > 0 && !onSkip ? t('web.game.waitingFor', { names: awaited }) : '';
  const question = isAsking && view.prompt?.text;
  const told = news?.text;
  const headline = question || waiting || told;

  return (
    <div ref={prompt} className={isAsking ? 'prompt asking' : 'prompt'}>
      <p role="status" className={moves.length > 0 && selected !== null ? 'unseen' : undefined}>
        {headline !== told && news?.type !== 'TrapTriggered' && <small>{told}</small>}
        <strong>{headline}</strong>
      </p>
      <div className="row">
        {moves[0]?.type === 'play' && <span aria-hidden>{t('web.game.playAs')}</span>}
        {moves.map((move) => (
          <button
            key={JSON.stringify(move)}
            className={move.type === 'claim' ? undefined : 'primary'}
            aria-label={move.type === 'play' ? move.label : undefined}
            onClick={() => play(move)}
          >
            {move.type === 'play' ? t(`web.ninjitsu.kind.${move.as}`) : move.label}
          </button>
        ))}
        {onSkip && !isAsking && <button onClick={onSkip}>{t('web.game.skip')}</button>}
      </div>
    </div>
  );
}
