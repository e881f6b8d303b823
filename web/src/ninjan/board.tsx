import './ninjan.css';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/types.js';
import { withSign } from '../platform/numbers.js';
import { commaListed, t } from '../platform/words.js';
import type { Scene } from '../table/kind.js';
import { Piece } from '../table/piece.js';
import { cardName, NinjanCard } from './card.js';
import { NinjanSeat } from './seat.js';
import { SuitCycle } from './suit.js';
import { Tiebreak } from './tiebreak.js';

export type NinjanScene = Scene<Schemas['NinjanTable']>;

function Pile({ cards, sum, pile }: { cards: readonly string[]; sum: number; pile: number }): ReactNode {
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
      <span className="fan">
        {cards.map((card) => (
          <NinjanCard key={card} id={card} zone={`pile ${pile}`} />
        ))}
      </span>
    </Piece>
  );
}

export function Board({ scene }: { scene: NinjanScene }): ReactNode {
  const { table, you } = scene;
  const hand = (you !== null && table.seats[you]?.hand) || [];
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
            <Pile key={pile} cards={cards} sum={table.pileSums[pile] ?? 0} pile={pile} />
          ))}
        </div>
      )}
      <SuitCycle />
      {hand.length > 0 && (
        <div className="ninjan-hand" role="group" aria-label={t('web.common.hand')}>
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
