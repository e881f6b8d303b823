import { type ReactNode, use } from 'react';
import { t } from '../platform/words.js';
import { TableControls } from './controls.js';
import { PieceMark } from './piece-mark.js';

interface PieceProps {
  id: string;
  label: string;
  className: string;
  /**
   * `move` makes its one move at once, and `confirm` on a second click. `select` shows it by the prompt
   * with its moves, and works when it has none.
   */
  click: 'move' | 'confirm' | 'select';
  children: ReactNode;
}

/** Something on the table, which is a button whenever a click would do anything. */
export function Piece({ id, label, className, click, children }: PieceProps): ReactNode {
  const { selected, select, movesOf, play } = use(TableControls);
  const [move] = movesOf(id);
  const isSelected = selected === id;
  if (!move && click !== 'select') {
    return (
      <div className={`piece ${className}`} role="img" aria-label={label}>
        {children}
      </div>
    );
  }

  const onClick = (): void => {
    if (move && (click === 'move' || (click === 'confirm' && isSelected))) play(move);
    else select(isSelected ? null : id);
  };
  return (
    <button
      className={`piece ${className}${move ? ' playable' : ''}`}

      aria-pressed={click === 'move' ? undefined : isSelected}
      onClick={onClick}
    >
      <span className="unseen">
        {click === 'move' && move ? t('web.text.headed', { head: move.label, text: label }) : label}
      </span>
      <span className="face" aria-hidden>
        {children}
      </span>
      <PieceMark piece={id} />
    </button>
  );
}
