import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { GameEvent, Occupant } from '../api/types.js';
import { withNamesIsolated } from '../platform/words.js';

const LINES_AT_ONCE = 150;
const HEADINGS: readonly string[] = ['TurnStarted', 'PicksRevealed', 'GameFinished'];

interface StoryProps {
  /** Oldest first. */
  events: readonly GameEvent[];
  seats: readonly Occupant[];
  /** With it, each line leads to its moment. */
  onSeek?: (seq: number) => void;
}

/** Newest first, so that the latest is in sight without scrolling. */
export function Story({ events, seats, onSeek }: StoryProps): ReactNode {
  const [lines, setLines] = useState(LINES_AT_ONCE);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (onSeek) list.current?.parentElement?.scrollTo({ top: 0 });
  }, [events.length, onSeek]);

  return (
    <ol ref={list} className="story" aria-label="Story, newest first" reversed>
      {events
        .slice(-lines)
        .reverse()
        .map(({ seq, type, text }) => {
          const sentence = withNamesIsolated(text, seats);
          return (
            <li key={seq} data-heading={HEADINGS.includes(type)} data-alarm={type === 'TrapTriggered'}>
              {onSeek ? <button onClick={() => onSeek(seq)}>{sentence}</button> : sentence}
            </li>
          );
        })}
      {events.length > lines && (
        <li>
          <button onClick={() => setLines(lines + LINES_AT_ONCE)}>Show earlier…</button>
        </li>
      )}
    </ol>
  );
}
