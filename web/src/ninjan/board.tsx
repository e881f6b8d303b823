import './ninjan.css';
import { type CSSProperties, type ReactNode, use } from 'react';
import type { Schemas } from '../api/types.js';
import { withSign } from '../platform/numbers.js';
import { commaListed, t } from '../platform/words.js';
import { TableControls } from '../table/controls.js';
import type { Scene } from '../table/kind.js';
import { Piece } from '../table/piece.js';
import { place } from '../table/use-flights.js';
import { cardName, NinjanCard } from './card.js';
import { selectedCard } from './notes.js';
import { beatenBy } from './reasons.js';
import { NinjanSeat } from './seat.js';
import { SuitCycle } from './suit.js';
import { Tiebreak } from './tiebreak.js';

export type NinjanScene = Scene<Schemas['NinjanTable']>;

interface PileProps {
  cards: readonly string[];
  sum: number;
  pile: number;
  /** What the selected card would do here, as the piles stand. */
  would: 'take' | 'stack' | undefined;
}

function Pile({ cards, sum, pile, would }: PileProps): ReactNode {
  const label = t('web.ninjan.pile', {
    place: pile + 1,
    sum,
    cards: commaListed(cards.map(cardName).reverse()),
  });
  return (
    <Piece id={`pile:${pile}`} className="pile" click="move" label={label}>
      <span className="sum" data-negative={sum < 0}>
        {withSign(sum)}
      </span>
      <span
        className="fan"
        data-would={would}
        style={{ '--covered': cards.length - 1 } as CSSProperties}
        {...place(`pile:${pile}`)}
      >
        {cards.map((card) => (
          <NinjanCard key={card} id={card} zone={`pile ${pile}`} />
        ))}
      </span>
      {would && (
        <span className="would" data-would={would}>
          {t('web.ninjan.would', { would })}
        </span>
      )}
    </Piece>
  );
}

export function Board({ scene }: { scene: NinjanScene }): ReactNode {
  const { table, you } = scene;
  const hand = (you !== null && table.seats[you]?.hand) || [];
  const card = selectedCard(use(TableControls).selected);
  const beaten = card === undefined ? undefined : beatenBy(card, table.piles);
  const wouldAt = (pile: number): PileProps['would'] =>
    beaten?.length === 0 ? 'stack' : beaten?.includes(pile) ? 'take' : undefined;
  return (
    <>
      <div className="seats ninjan-seats" data-count={table.seats.length}>
        {table.seats.map((own, seat) => (
          <NinjanSeat key={seat} scene={scene} seat={seat} own={own} />
        ))}
      </div>
      {table.tiebreak ? (
        <Tiebreak scene={scene} tiebreak={table.tiebreak} />
      ) : (
        <div className="piles" role="group" aria-label={t('web.ninjan.piles')}>
          {table.piles.map((cards, pile) => (
            <Pile
              key={pile}
              cards={cards}
              sum={table.pileSums[pile] ?? 0}
              pile={pile}
              would={wouldAt(pile)}
            />
          ))}
        </div>
      )}
      <SuitCycle />
      {hand.length > 0 && (
        <div
          className="ninjan-hand"
          role="group"
          aria-label={t('web.common.hand')}
          {...place(`hand:${you ?? ''}`)}
        >
          {hand.map((card) => (
            <Piece key={card} id={`hand:${card}`} className="held" click="confirm" label={cardName(card)}>
              <NinjanCard id={card} zone="hand" />
            </Piece>
          ))}
        </div>
      )}
    </>
  );
}
