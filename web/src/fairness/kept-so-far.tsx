import type { ReactNode } from 'react';
import type { GameView } from '../api/types.js';
import { download } from '../platform/download.js';
import { useStore } from '../platform/store.js';
import { kept } from './kept.js';

export function KeptSoFar({ view }: { view: GameView }): ReactNode {
  const { commitment = view.commitment, entropies = [], receipts = [] } = useStore(kept)[view.id] ?? {};
  const receipt = receipts.at(-1);
  return (
    <div className="stack">
      <p>
        The server locked in a secret seed before anyone joined, and each player’s browser adds randomness of
        its own. When the game ends, this browser runs the whole of it again, against what it has kept.
      </p>
      {commitment !== view.commitment && (
        <p className="failure" role="alert">
          The server now shows another commitment than the one that this browser kept.
        </p>
      )}
      <dl className="kept">
        <dt>Commitment to the seed</dt>
        <dd>
          <code>{commitment}</code>
        </dd>
        <dt>Your entropy</dt>
        <dd>{entropies.length > 0 ? <code>{entropies.at(-1)}</code> : 'None was sent from this browser.'}</dd>
        <dt>Signed receipt</dt>
        <dd>
          {receipt ? `For events 1 to ${receipt.version}.` : 'One is kept whenever you are asked to move.'}
        </dd>
      </dl>
      {receipt && (
        <button
          className="small"
          onClick={() => download(`${view.id}.receipt.json`, new Blob([JSON.stringify(receipt)]))}
        >
          Download the receipt
        </button>
      )}
    </div>
  );
}
