import './table.css';
import { type ReactNode, useRef } from 'react';
import { t } from '../platform/words.js';
import { Icon } from '../ui/icon.js';
import { type Controls, TableControls } from './controls.js';
import type { GameKind, Scene } from './kind.js';
import { useFlights } from './use-flights.js';

interface ClothProps {
  kind: GameKind;
  scene: Scene;
  controls: Controls;
  /** What goes in the bar that stays at the foot of the screen. */
  children: ReactNode;
}

export function Cloth({ kind: { Board, Notes }, scene, controls, children }: ClothProps): ReactNode {
  const board = useRef<HTMLDivElement>(null);
  useFlights(board, scene.table);

  const putBack = (): void => {
    board.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
    controls.select(null);
  };
  return (
    <TableControls value={controls}>
      <section
        className="cloth"
        aria-label={t('web.table.title')}
        onKeyDown={({ key }) => key === 'Escape' && putBack()}
      >
        <div ref={board} className="board">
          <Board scene={scene} />
        </div>
        <div className="bar">
          {Notes && <Notes scene={scene} />}
          {children}
          {controls.selected !== null && (
            <button className="plain put-back" aria-label={t('web.table.putBack')} onClick={putBack}>
              <Icon name="cross" />
            </button>
          )}
        </div>
      </section>
    </TableControls>
  );
}
