import { useEffect, useEffectEvent } from 'react';
import type { GameView } from '../api/types.js';
import { keepCommitment, keepReceipt } from './kept.js';

/** Keeps the commitment from the first sight of a game, and a receipt whenever the player is asked to move. */
export function useEvidence(view: GameView): void {
  const decision = view.legalMoves[0]?.n;
  const keep = useEffectEvent(() => {
    if (view.status === 'open' || view.status === 'running') keepCommitment(view);
    // If this one fails, the next decision brings another.
    if (decision !== undefined) keepReceipt(view).catch(() => undefined);
  });
  useEffect(() => keep(), [decision]);
}
