import { createContext, type ReactNode, use } from 'react';

export interface Mark {
  /** The id of a piece, or `deck`. */
  readonly piece: string;
  readonly kind: 'played' | 'better';
  readonly text: string;
}

/** What a review has to say of pieces. */
export const PieceMarks = createContext<readonly Mark[]>([]);

export function PieceMark({ piece }: { piece: string }): ReactNode {
  const marks = use(PieceMarks).filter((mark) => mark.piece === piece);
  if (marks.length === 0) return null;
  return (
    <span className="piece-marks">
      {marks.map(({ kind, text }) => (
        <span key={kind} data-mark={kind}>
          {text}
        </span>
      ))}
    </span>
  );
}
