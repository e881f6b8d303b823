import './board.css';
import { type ReactNode, use } from 'react';
import { t } from '../platform/words.js';
import { TableControls } from '../table/controls.js';
import { Piece } from '../table/piece.js';
import { place } from '../table/use-flights.js';
import { describe, FullCard } from './card.js';
import { Middle } from './middle.js';
import { offerTo } from './offer.js';
import { faceOf, grouped, type NinjitsuScene } from './scene.js';
import { NinjitsuSeat } from './seat.js';

interface SpreadProps {
  scene: NinjitsuScene;
  title: string;
  ids: readonly string[];
  /** What the ids of its pieces begin with. Only `card` pieces offer moves. */
  prefix: 'card' | 'shown';
  zone: string;
}

function Spread({ scene, title, ids, prefix, zone }: SpreadProps): ReactNode {
  return (
    <div className="card-spread" role="group" aria-label={title} {...place(zone)}>
      {grouped(ids).map(([id, copies]) => {
        const face = faceOf(scene, id);
        const label =
          copies > 1 ? t('web.ninjitsu.withCopies', { card: describe(face), copies }) : describe(face);
        return (
          <Piece key={id} id={`${prefix}:${id}`} className="held" click="select" label={label}>
            <FullCard face={face} copies={copies} />
          </Piece>
        );
      })}
    </div>
  );
}

export function Board({ scene }: { scene: NinjitsuScene }): ReactNode {
  const { table, you } = scene;
  const { movesOf } = use(TableControls);
  const count = table.seats.length;
  const inTurnOrder = table.seats.map((_own, step) => ((you === null ? 0 : you + 1) + step) % count);
  const hand = (you !== null && table.seats[you]?.hand) || [];
  const offer = offerTo(scene);
  const offered = offer?.ids.filter((id) => movesOf(`card:${id}`).length > 0) ?? [];
  return (
    <>
      <div className="seats ninjitsu-seats">
        {inTurnOrder.map((seat) => seat !== you && <NinjitsuSeat key={seat} scene={scene} seat={seat} />)}
      </div>
      <div className="near-side">
        <Middle scene={scene} />
        {you !== null && <NinjitsuSeat scene={scene} seat={you} />}
      </div>
      {offer && offered.length > 0 && (
        <>
          <h2 className="zone-title">{offer.heading}</h2>
          <Spread scene={scene} title={offer.title} ids={offered} prefix="card" zone={offer.zone} />
          {hand.length > 0 && <h2 className="zone-title">{t('web.ninjitsu.yourHand')}</h2>}
        </>
      )}
      {hand.length > 0 && (
        <Spread
          scene={scene}
          title={t('web.common.hand')}
          ids={hand}
          zone={`hand:${you ?? ''}`}
          prefix={offer ? 'shown' : 'card'}
        />
      )}
    </>
  );
}
