import type { ReactNode } from 'react';
import type { Schemas } from '../api/types.js';
import { CardBack } from '../art/card-back.js';
import { capitalised, counted, signed } from '../platform/words.js';
import { Piece } from '../table/piece.js';
import { Seat } from '../table/seat.js';
import { flight } from '../table/use-flights.js';
import { Icon } from '../ui/icon.js';
import { describe, SmallCard } from './card.js';
import { faceOf, type NinjitsuScene, type Placed } from './scene.js';

type Own = Schemas['NinjitsuSeat'];

export function placeOf({ as, slot, protected: isProtected }: Placed): string {
  return `${capitalised(as)} in slot ${slot}${isProtected ? ', protected' : ''}`;
}

function Slot({ scene, seat, placed }: { scene: NinjitsuScene; seat: number; placed: Placed }): ReactNode {
  const { slot, as, card, worth } = placed;
  const face = card === null ? null : faceOf(scene, card);
  const isPicked = scene.table.question?.picking?.slots.includes(slot) ?? false;
  const label = `${placeOf(placed)}${isPicked ? ', picked' : ''}${face ? `: ${describe(face)}` : ''}`;
  return (
    <Piece id={`slot:${slot}`} className="slot" click="select" label={label}>
      <span data-as={as} {...flight(slot, `seat ${seat}`)}>
        {face ? (
          <SmallCard face={face} worth={as === 'permanent' ? undefined : (worth ?? undefined)} />
        ) : (
          <CardBack />
        )}
        {as === 'secret' && <span className="slot-number">{face ? 'Secret' : `#${slot}`}</span>}
        {(placed.protected || isPicked) && (
          <span className="seal">
            <Icon name={isPicked ? 'check' : 'shield'} />
          </span>
        )}
      </span>
    </Piece>
  );
}

/** Solid for what all can see, and striped for secrets. */
function Progress({ own: { visibleScore, score, target } }: { own: Own }): ReactNode {
  const share = (points: number): string => `${Math.min(100, Math.max(0, (100 * points) / target))}%`;
  return (
    <div className="progress" aria-hidden>
      <span className="hidden-part" style={{ width: share(score ?? 0) }} />
      <span style={{ width: share(visibleScore) }} />
    </div>
  );
}

function Facts({ own }: { own: Own }): ReactNode {
  return (
    <>
      <span className="fact">
        <Icon name="cards" label="In hand" /> {own.handSize}
      </span>
      {(own.score ?? own.visibleScore) >= own.target && <span className="tag urgent">At the target</span>}
      {own.skips > 0 && <span className="tag">Loses {counted(own.skips, 'turn')}</span>}
      {own.trapProof && <span className="tag">Trap-proof</span>}
    </>
  );
}

export function NinjitsuSeat({ scene, seat }: { scene: NinjitsuScene; seat: number }): ReactNode {
  const own = scene.table.seats[seat];
  if (!own) return null;
  const hasUnknown = own.score === null && own.collection.some(({ as }) => as === 'secret');
  const score = (
    <>
      {signed(own.score ?? own.visibleScore)}
      <small>
        {hasUnknown && '+?'} / {own.target}
      </small>
    </>
  );
  return (
    <Seat scene={scene} seat={seat} score={score} facts={<Facts own={own} />}>
      <Progress own={own} />
      <div className="collection">
        {own.collection.map((placed) => (
          <Slot key={placed.slot} scene={scene} seat={seat} placed={placed} />
        ))}
        {own.collection.length === 0 && <span className="vacant">No treasures or secrets</span>}
      </div>
      {seat !== scene.you && own.hand && own.hand.length > 0 && (
        <div className="open-hand">
          Hand
          <div className="collection">
            {own.hand.map((id, place) => (
              <Piece
                key={place}
                id={`shown:${id}:${seat}:${place}`}
                className="slot"
                click="select"
                label={describe(faceOf(scene, id))}
              >
                <SmallCard face={faceOf(scene, id)} />
              </Piece>
            ))}
          </div>
        </div>
      )}
    </Seat>
  );
}
