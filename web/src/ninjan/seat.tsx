import type { ReactNode } from 'react';
import type { Schemas } from '../api/types.js';
import { CardBack } from '../art/card-back.js';
import { asGain, numeral } from '../platform/numbers.js';
import { commaListed, t } from '../platform/words.js';
import { Piece } from '../table/piece.js';
import { Seat } from '../table/seat.js';
import { place as zoneAt } from '../table/use-flights.js';
import type { NinjanScene } from './board.js';
import { cardName, NinjanCard, NinjanChip } from './card.js';

interface SeatProps {
  scene: NinjanScene;
  seat: number;
  own: Schemas['NinjanSeat'];
}

function Pick({ scene: { table }, seat, own: { pick, hasPicked } }: SeatProps): ReactNode {
  const place = table.order.indexOf(seat);
  const label = pick
    ? t('web.ninjan.picked', { card: cardName(pick) })
    : hasPicked
      ? t('web.ninjan.hasPicked')
      : t('web.ninjan.notPicked');
  const turn =
    place === 0 ? t('web.ninjan.next') : place > 0 && t('web.ninjan.inOrder', { place: place + 1 });
  return (
    <div className="pick" {...zoneAt(`pick:${seat}`)}>
      {pick ? (
        <Piece
          id={`pick:${pick}`}
          className="picked"
          click="select"
          label={turn ? t('web.text.headed', { head: label, text: turn }) : label}
        >
          <span data-revealed={place >= 0}>
            <NinjanCard id={pick} zone="pick" />
          </span>
          {turn && <span className={place === 0 ? 'tag gold' : 'tag'}>{turn}</span>}
        </Piece>
      ) : (
        <div role="img" aria-label={label}>
          {hasPicked && <CardBack />}
        </div>
      )}
    </div>
  );
}

function Chips({ id, title, cards }: { id: string; title: string; cards: readonly string[] }): ReactNode {
  const label = t('web.ninjan.chips', {
    title,
    any: cards.length > 0,
    cards: commaListed(cards.map(cardName)),
  });
  return (
    <Piece id={id} className="chip-row" click="select" isMute={cards.length === 0} label={label}>
      <span className="chips" {...zoneAt(id)}>
        {cards.map((card) => (
          <NinjanChip key={card} id={card} zone={title} />
        ))}
      </span>
    </Piece>
  );
}

export function NinjanSeat(props: SeatProps): ReactNode {
  const { scene, seat, own } = props;
  const last = scene.recent.at(-1);
  const gain = last?.type === 'PileCaptured' && last.data.seat === seat ? last.data.points : null;
  const facts = gain !== null && (
    <span key={last?.seq} className="tag gold gain">
      {asGain(gain)}
    </span>
  );
  return (
    <Seat scene={scene} seat={seat} score={numeral(own.score)} facts={facts}>
      <div className="holdings">
        <Pick {...props} />
        <Chips id={`captured:${seat}`} title={t('web.ninjan.captured')} cards={own.captured} />
      </div>
      {seat !== scene.you && own.hand && own.hand.length > 0 && (
        <div className="open-hand">
          <span aria-hidden>{t('web.common.hand')}</span>
          <Chips id={`shown:${seat}`} title={t('web.common.hand')} cards={own.hand} />
        </div>
      )}
    </Seat>
  );
}
