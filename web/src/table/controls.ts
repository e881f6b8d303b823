import { createContext, useState } from 'react';
import type { LegalMove } from '../api/types.js';
import type { GameKind } from './kind.js';

/** What can be done at the table: the server's legal moves, sorted onto the pieces that offer them. */
export interface Controls {
  readonly selected: string | null;
  readonly select: (piece: string | null) => void;
  readonly movesOf: (piece: string | null) => LegalMove[];
  readonly play: (move: LegalMove) => void;
  /** A move is on its way to the server. */
  readonly isBusy?: boolean;
}

const nothing = (): void => undefined;

export const TableControls = createContext<Controls>({
  selected: null,
  select: nothing,
  movesOf: () => [],
  play: nothing,
});

export function useControls(
  kind: GameKind,
  moves: readonly LegalMove[],
  play: Controls['play'] = nothing,
): Controls {
  const decision = moves[0]?.n;
  const [selection, setSelection] = useState<{ piece: string | null; decision: number | undefined }>();
  if (selection && selection.decision !== decision) setSelection(undefined);
  return {
    selected: selection && selection.decision === decision ? selection.piece : null,
    select: (piece) => setSelection({ piece, decision }),
    movesOf: (piece) =>
      moves.filter((move) => kind.pieceOf(move) === piece || (piece === null && kind.isAlsoButton?.(move))),
    play,
  };
}
