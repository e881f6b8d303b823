import { hasEnded } from './game-ends.js';
import type { GameView } from './types.js';

/**
 * Passes the first view, and then one for each decision. A stream sends every view, and a socket one more
 * for each new connection, which would make a bot answer one decision twice.
 */
export function decisionViews(): (view: GameView) => boolean {
  let last: string | undefined;
  return ({ legalMoves, status }) => {
    const moves = JSON.stringify(legalMoves.map((move) => ({ ...move, label: undefined })));
    const passes = last === undefined || (legalMoves.length > 0 && moves !== last);
    last = moves;
    return passes || hasEnded({ status });
  };
}
