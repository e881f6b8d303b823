import { type ReactNode, useState } from 'react';
import type { GameEvent } from '../api/types.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { Told } from '../table/story.js';

const LINES_KEPT = 40;

/** Tells a screen reader of each event as the table comes to it, whichever tab is open. The prompt tells of turns. */
export function Announcer({ kind, story }: { kind: GameKind; story: readonly GameEvent[] }): ReactNode {
  const last = story.at(-1)?.seq ?? 0;
  const [from, setFrom] = useState(last);
  // What is played back is told again.
  if (last < from) setFrom(last);
  return (
    <div className="unseen" role="log" aria-label={t('web.game.announcements')}>
      {story
        .filter(({ seq }) => seq > from)
        .slice(-LINES_KEPT)
        .map((event) => (
          <p key={event.seq}>
            <Told kind={kind} event={event} />
          </p>
        ))}
    </div>
  );
}
