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
   * with its moves. A piece that has no move just now is selected too, and so explains itself.
   */
  click: 'move' | 'confirm' | 'select';
  /** For a piece that is no card, and has nothing to explain. */
  isMute?: boolean;
  children: ReactNode;
}

/** Something on the table, which is a button whenever a click would do anything. */
export function Piece({ id, label, className, click, isMute = false, children }: PieceProps): ReactNode {
  const { selected, select, movesOf, play } = use(TableControls);
  const [move] = movesOf(id);
  const isSelected = selected === id;
  if (!move && isMute) {
    return (
      <div className={`piece ${className}`} role="img" aria-label={label}>
        {children}
      </div>
    );
  }

  const atOnce = click === 'move' ? move : undefined;
  const onClick = (): void => {
    if (move && (atOnce || (click === 'confirm' && isSelected))) play(move);
    else select(isSelected ? null : id);
  };
  return (
    <button
      className={`piece ${className}${move ? ' playable' : ''}`}
      aria-pressed={atOnce ? undefined : isSelected}
      data-confirms={click === 'confirm' || undefined}
      onClick={onClick}
    >
      <span className="unseen">
        {atOnce ? t('web.text.headed', { head: atOnce.label, text: label }) : label}
      </span>
      <span className="face" aria-hidden>
        {children}
      </span>
      <PieceMark piece={id} />
    </button>
  );
}
