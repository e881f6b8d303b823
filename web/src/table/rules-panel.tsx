import type { ReactNode } from 'react';
import type { Card } from '../api/types.js';
import { Credit } from '../shell/credit.js';
import type { GameKind } from './kind.js';

export function RulesPanel({
  kind: { Rules },
  cards,
}: {
  kind: GameKind;
  cards: readonly Card[];
}): ReactNode {
  return (
    <div className="stack">
      <Rules cards={cards} />
      <div className="muted">
        <Credit />
      </div>
    </div>
  );
}
