import './table.css';
import { type ReactNode, useRef, useState } from 'react';
import type { LegalMove } from '../api/types.js';
import { CardBack } from '../art/card-back.js';
import { t } from '../platform/words.js';
import { Confirmation } from '../ui/confirmation.js';
import { Icon } from '../ui/icon.js';
import { type Controls, TableControls } from './controls.js';
import type { GameKind, Scene } from './kind.js';
import { useFlights } from './use-flights.js';
import { usePressGuard } from './use-press-guard.js';

interface ClothProps {
  kind: GameKind;
  scene: Scene;
  controls: Controls;
  /** What goes in the bar that stays at the foot of the screen. */
  children: ReactNode;
}

/** Every press at the table passes through here, which is where one that was not meant is stopped. */
export function Cloth({ kind, scene, controls, children }: ClothProps): ReactNode {
  const { Board, Notes } = kind;
  const board = useRef<HTMLDivElement>(null);
  useFlights(board, scene);
  const guard = usePressGuard(controls.isBusy ?? false);
  const [doubted, setDoubted] = useState<LegalMove>();
  const isStillOpen = doubted && controls.movesOf(kind.pieceOf(doubted)).some(({ n }) => n === doubted.n);

  const playNow = (move: LegalMove): void => {
    setDoubted(undefined);
    guard.afterMove();
    controls.play(move);
  };
  const guarded: Controls = {
    ...controls,
    play: (move) => (kind.warningOf?.(move, scene) ? setDoubted(move) : playNow(move)),
    select: (piece) => {
      if (controls.movesOf(piece).length > 0 && piece !== null) guard.afterSelecting();
      controls.select(piece);
    },
  };
  const putBack = (): void => {
    board.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
    controls.select(null);
  };
  return (
    <TableControls value={guarded}>
      <section
        className="cloth"
        aria-label={t('web.table.title')}
        onKeyDown={({ key }) => key === 'Escape' && putBack()}
        {...guard.listeners}
      >
        <div ref={board} className="board">
          <Board scene={scene} />
          <div className="ghost" hidden>
            <CardBack />
          </div>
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
        {isStillOpen && (
          <Confirmation
            action={doubted.label}
            onConfirm={() => playNow(doubted)}
            onClose={() => setDoubted(undefined)}
          >
            <p>{kind.warningOf?.(doubted, scene)}</p>
          </Confirmation>
        )}
      </section>
      {guard.shield}
    </TableControls>
  );
}
