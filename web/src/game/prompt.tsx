import { type ReactNode, use, useRef } from 'react';
import type { GameEvent, GameView } from '../api/types.js';
import { capitalised, listed, withNamesIsolated } from '../platform/words.js';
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
  const waiting = awaited.length > 0 && !onSkip ? `Waiting for ${listed(awaited)}` : '';
  const question = isAsking && withNamesIsolated(view.prompt?.text ?? '', view.seats);
  const told = news && withNamesIsolated(news.text, view.seats);
  const headline = question || waiting || told;

  return (
    <div ref={prompt} className={isAsking ? 'prompt asking' : 'prompt'}>
      <p role="status" className={moves.length > 0 && selected !== null ? 'unseen' : undefined}>
        {headline !== told && news?.type !== 'TrapTriggered' && <small>{told}</small>}
        <strong>{headline}</strong>
      </p>
      <div className="row">
        {moves[0]?.type === 'play' && <span aria-hidden>Play as</span>}
        {moves.map((move) => (
          <button
            key={JSON.stringify(move)}
            className={move.type === 'claim' ? undefined : 'primary'}
            aria-label={move.type === 'play' ? move.label : undefined}
            onClick={() => play(move)}
          >
            {move.type === 'play' ? capitalised(move.as) : withNamesIsolated(move.label, view.seats)}
          </button>
        ))}
        {onSkip && !isAsking && <button onClick={onSkip}>Skip</button>}
      </div>
    </div>
  );
}
