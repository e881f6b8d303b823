import type { ReactNode } from 'react';
import type { Schemas } from '../api/types.js';
import { say, t } from '../platform/words.js';
import { Piece } from '../table/piece.js';
import { nameOf } from '../table/seat.js';
import type { NinjanScene } from './board.js';
import { SUITS, SuitToken } from './suit.js';

interface TiebreakProps {
  scene: NinjanScene;
  tiebreak: Schemas['NinjanTiebreak'];
}

export function Tiebreak({ scene, tiebreak: { seats, contenders, bouts } }: TiebreakProps): ReactNode {
  const { you, table } = scene;
  return (
    <div className="tiebreak">
      <h2>{t('web.ninjan.tiebreak')}</h2>
      <ul>
        {seats.map((seat) => {
          const own = table.seats[seat];
          const throws = bouts.flatMap((bout) => bout.throws.filter((thrown) => thrown.seat === seat));
          return (
            <li key={seat} className="row">
              <bdi>{nameOf(scene, seat)}</bdi>
              {throws.map(({ suit }, bout) => (
                <SuitToken key={bout} suit={suit} />
              ))}
              {own?.hasThrown && (
                <span className="tag">
                  {own.throw
                    ? t('web.ninjan.thrown', { suit: say('web.ninjan.suit', { suit: own.throw }) })
                    : t('web.ninjan.thrownUnseen')}
                </span>
              )}
              {!contenders.includes(seat) && <span className="tag">{t('web.ninjan.out')}</span>}
            </li>
          );
        })}
      </ul>
      {you !== null && scene.waitingFor.includes(you) && (
        <div className="row throws">
          {SUITS.map((suit) => (
            <Piece
              key={suit}
              id={`suit:${suit}`}
              className="throw"
              click="move"
              isMute
              label={t('web.ninjan.throw', { suit })}
            >
              <SuitToken suit={suit} />
              {t('web.ninjan.throw', { suit })}
            </Piece>
          ))}
        </div>
      )}
    </div>
  );
}
