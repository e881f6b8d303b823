import type { ReactNode } from 'react';
import type { Card, GameView, Schemas } from '../api/types.js';
import { kindOf } from '../kinds.js';
import { duration } from '../platform/time.js';

export const VISIBILITY_MEANS: Record<Schemas['Visibility'], string> = {
  unlisted: 'Joining needs the invite. Anyone with the link can watch.',
  public: 'Listed in the lobby. Anyone can join or watch.',
  private: 'Joining needs the invite. Only its players can see it.',
};

export function clockText(clock: Schemas['Clock'] | null): string {
  if (!clock) return 'No clock. After a week of silence, the others can play on.';
  const { startSeconds, incrementSeconds, capSeconds, onTimeout } = clock;
  const more =
    incrementSeconds > 0
      ? `, and ${duration(incrementSeconds)} more for each move, up to ${duration(capSeconds)}`
      : '';
  const penalty =
    onTimeout === 'forfeit'
      ? 'you forfeit'
      : 'the server moves for you, and the third time in a row you forfeit';
  return `${duration(startSeconds)} each${more}. If time runs out, ${penalty}.`;
}

export function Terms({ view, cards }: { view: GameView; cards: readonly Card[] }): ReactNode {
  const { Terms: OwnTerms } = kindOf(view);
  return (
    <dl className="terms">
      <dt>Seats</dt>
      <dd>{view.seats.length}</dd>
      {OwnTerms && <OwnTerms options={view.options} cards={cards} />}
      <dt>Clock</dt>
      <dd>{clockText(view.clock)}</dd>
      <dt>Open to</dt>
      <dd>{VISIBILITY_MEANS[view.visibility]}</dd>
      <dt>Deal</dt>
      <dd>{view.arranged ? 'Arranged by the host' : 'Shuffled'}</dd>
    </dl>
  );
}
