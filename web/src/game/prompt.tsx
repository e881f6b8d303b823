import { type ReactNode, use, useEffect, useRef } from 'react';
import type { GameEvent, GameView } from '../api/types.js';
import { listed, withNamesIsolated } from '../platform/words.js';
import { TableControls } from '../table/controls.js';
import { nameOf } from '../table/seat.js';

interface PromptProps {
  view: GameView;
  /** The `n` of the decision that can be answered now. */
  decision: number | undefined;
  news: GameEvent | undefined;
  /** Given while an earlier moment is on show. */
  onSkip: (() => void) | undefined;
}

export function Prompt({ view, decision, news, onSkip }: PromptProps): ReactNode {
  const { selected, select, movesOf, play } = use(TableControls);
  const prompt = useRef<HTMLDivElement>(null);
  const moves = movesOf(selected);
  const isAsking = decision !== undefined;

  useEffect(() => {
    if (selected !== null) prompt.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [selected]);
  // The button that was pressed is gone by now, and the keyboard would be back at the top of the page.
  useEffect(() => {
    const first = prompt.current?.closest('.cloth')?.querySelector<HTMLElement>('.playable, .bar .primary');
    if (decision !== undefined && document.activeElement === document.body) first?.focus({ preventScroll: true });
  }, [decision]);

  const awaited = view.waitingFor.filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  const waiting = awaited.length > 0 && !onSkip ? `Waiting for ${listed(awaited)}` : '';
  const question = isAsking && withNamesIsolated(view.prompt?.text ?? '', view.seats);
  const told = news && withNamesIsolated(news.text, view.seats);
  const headline = question || waiting || told;

  return (
    <div ref={prompt} className={isAsking ? 'prompt asking' : 'prompt'} data-version={view.version}>
      <p role="status" className={moves.length > 0 && selected !== null ? 'unseen' : undefined}>
        {headline !== told && <small>{told}</small>}
        <strong>{headline}</strong>
      </p>
      <div className="row" role="group" aria-label="Moves">
        {moves.map((move) => (
          <button key={`${move.n} ${JSON.stringify(move)}`} className={move.type === 'claim' ? undefined : 'primary'} aria-label={move.label} onClick={() => play(move)}>
            {move.type === 'play' ? `As ${move.as}` : withNamesIsolated(move.label, view.seats)}
          </button>
        ))}
        {selected !== null && (
          <button className="plain" onClick={() => select(null)}>
            Back
          </button>
        )}
        {onSkip && !isAsking && <button onClick={onSkip}>Skip</button>}
      </div>
    </div>
  );
}
