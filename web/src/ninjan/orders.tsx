import type { ReactNode } from 'react';
import { api, at, unwrap } from '../api/client.js';
import type { GameView, Schemas } from '../api/types.js';
import { useAction } from '../api/use-action.js';
import { Failure } from '../ui/failure.js';
import { Select } from '../ui/fields.js';

export function Orders({
  view,
  onView,
}: {
  view: GameView;
  onView: (view: GameView) => Promise<void>;
}): ReactNode {
  const { error, run } = useAction();
  const { capture = 'ask', stack = 'ask' } = view.standingOrder ?? {};
  const change = (part: Schemas['NinjanStandingOrder']): void => {
    const body = { capture, stack, ...part };
    run(async () => onView(await unwrap(api.PUT('/v1/games/{id}/standing-order', { ...at(view.id), body }))));
  };
  return (
    <>
      <h2>Standing orders</h2>
      <p className="muted">Let the server place your cards, so that nobody waits for you twice in a round.</p>
      <Select
        label="When my card beats several piles"
        options={[
          ['ask', 'Ask me'],
          ['richest', 'Capture the richest'],
        ]}
        value={capture}
        onChange={(capture) => change({ capture })}
      />
      <Select
        label="When it beats none"
        options={[
          ['ask', 'Ask me'],
          ['poorest', 'Stack on the poorest'],
          ['richest', 'Stack on the richest'],
        ]}
        value={stack}
        onChange={(stack) => change({ stack })}
      />
      <Failure error={error} />
    </>
  );
}
