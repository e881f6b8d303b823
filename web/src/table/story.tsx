import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { GameEvent } from '../api/types.js';
import { t } from '../platform/words.js';
import type { GameKind } from './kind.js';
import { reasonFor } from './news.js';

const LINES_AT_ONCE = 150;
const HEADINGS: readonly string[] = ['TurnStarted', 'PicksRevealed', 'GameFinished'];

/** An event's sentence and, if the game is given, the reason behind it. */
export function Told({ kind, event }: { kind: GameKind | undefined; event: GameEvent }): ReactNode {
  const reason = kind && reasonFor(kind, event);
  return (
    <>
      {event.text}
      {reason && <small className="reason"> {reason}</small>}
    </>
  );
}

interface StoryProps {
  /** With it, events come with their reasons. */
  kind?: GameKind;
  /** Oldest first. */
  events: readonly GameEvent[];
  /** With it, each line leads to its moment. */
  onSeek?: (seq: number) => void;
}

/** Newest first, so that the latest is in sight without scrolling. */
export function Story({ kind, events, onSeek }: StoryProps): ReactNode {
  const [lines, setLines] = useState(LINES_AT_ONCE);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (onSeek) list.current?.parentElement?.scrollTo({ top: 0 });
  }, [events.length, onSeek]);

  return (
    <ol ref={list} className="story" aria-label={t('web.table.story')} reversed>
      {events
        .slice(-lines)
        .reverse()
        .map((event) => {
          const { seq, type } = event;
          const told = <Told kind={kind} event={event} />;
          return (
            <li key={seq} data-heading={HEADINGS.includes(type)} data-alarm={type === 'TrapTriggered'}>
              {onSeek ? <button onClick={() => onSeek(seq)}>{told}</button> : told}
            </li>
          );
        })}
      {events.length > lines && (
        <li>
          <button onClick={() => setLines(lines + LINES_AT_ONCE)}>{t('web.table.earlier')}</button>
        </li>
      )}
    </ol>
  );
}
