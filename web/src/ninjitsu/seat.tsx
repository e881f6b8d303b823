import type { ReactNode } from 'react';
import type { Schemas } from '../api/types.js';
import { CardBack } from '../art/card-back.js';
import { numeral } from '../platform/numbers.js';
import { commaListed, say, t } from '../platform/words.js';
import { Piece } from '../table/piece.js';
import { Seat } from '../table/seat.js';
import { flight, place } from '../table/use-flights.js';
import { Icon } from '../ui/icon.js';
import { describe, SmallCard } from './card.js';
import { knownHand } from './known-hands.js';
import { faceOf, isAtTarget, type NinjitsuScene, type Placed } from './scene.js';

type Own = Schemas['NinjitsuSeat'];

export function placeOf({ as, slot, protected: isProtected }: Placed): string {
  return t('web.ninjitsu.place', { kind: say(`web.ninjitsu.kind.${as}`), slot, isProtected });
}

/** An attached card names its host's slot, which the host then shows. */
function tieOf({ table: { attachments = [] } }: NinjitsuScene, slot: number): string | undefined {
  const own = attachments.find((attachment) => attachment.slot === slot);
  if (own) return t('web.ninjitsu.attachedTo', { slot: own.host });
  return attachments.some(({ host }) => host === slot) ? t('web.ninjitsu.slotNumber', { slot }) : undefined;
}

function Slot({ scene, seat, placed }: { scene: NinjitsuScene; seat: number; placed: Placed }): ReactNode {
  const { slot, as, card, worth } = placed;
  const face = card === null ? null : faceOf(scene, card);
  const isPicked = scene.table.question?.picking?.slots.includes(slot) ?? false;
  const count = scene.table.counters?.find((each) => each.slot === slot)?.count ?? 0;
  const tie = as === 'secret' ? undefined : tieOf(scene, slot);
  const label = t('web.ninjitsu.slot', {
    place: commaListed([
      placeOf(placed),
      ...(tie ? [tie] : []),
      ...(count > 0 ? [t('web.ninjitsu.counters', { count })] : []),
    ]),
    isPicked,
    isKnown: face !== null,
    card: face ? describe(face) : '',
  });
  return (
    <Piece id={`slot:${slot}`} className="slot" click="select" label={label}>
      <span data-as={as} {...flight(slot, `seat ${seat}`)}>
        {face ? (
          <SmallCard
            face={face}
            worth={as === 'permanent' || as === 'curse' ? undefined : (worth ?? undefined)}
          />
        ) : (
          <CardBack />
        )}
        {as === 'secret' && (
          <span className="slot-number">
            {face ? t('web.ninjitsu.secretMark') : t('web.ninjitsu.slotNumber', { slot })}
          </span>
        )}
        {count > 0 && <span className="seal counters">{numeral(count)}</span>}
        {tie && <span className="slot-number tie">{tie}</span>}
        {(placed.protected || isPicked) && (
          <span className="seal">
            <Icon name={isPicked ? 'check' : 'shield'} />
          </span>
        )}
      </span>
    </Piece>
  );
}

/** Solid for what all can see, and striped for secrets. A secret can be worth less than nothing. */
function Progress({ own: { visibleScore, score, target } }: { own: Own }): ReactNode {
  const share = (points: number): string => `${Math.min(100, Math.max(0, (100 * points) / target))}%`;
  return (
    <div className="progress" aria-hidden>
      <span className="hidden-part" style={{ width: share(score ?? 0) }} />
      <span style={{ width: share(Math.min(visibleScore, score ?? visibleScore)) }} />
    </div>
  );
}

function Facts({ own, locked, inForce }: { own: Own; locked: string[]; inForce: string[] }): ReactNode {
  return (
    <>
      <span className="fact">
        <Icon name="cards" label={t('web.ninjitsu.inHand')} /> {numeral(own.handSize)}
      </span>
      {isAtTarget(own) && <span className="tag urgent">{t('web.ninjitsu.atTarget')}</span>}
      {own.skips > 0 && <span className="tag">{t('web.ninjitsu.skips', { count: own.skips })}</span>}
      {own.trapProof && <span className="tag">{t('web.ninjitsu.trapProof')}</span>}
      {own.exactTarget && <span className="tag">{t('web.ninjitsu.exactTarget')}</span>}
      {own.forbidden?.map((what) => (
        <span key={what} className="tag">
          {t('web.ninjitsu.forbidden', { what })}
        </span>
      ))}
      {inForce.length > 0 && <span className="tag">{t('web.ninjitsu.inForce', { cards: inForce })}</span>}
      {locked.length > 0 && <span className="tag">{t('web.ninjitsu.locked', { cards: locked })}</span>}
    </>
  );
}

export function NinjitsuSeat({ scene, seat }: { scene: NinjitsuScene; seat: number }): ReactNode {
  const own = scene.table.seats[seat];
  if (!own) return null;
  const hasUnknown = own.score === null && own.collection.some(({ as }) => as === 'secret');
  const { question } = scene.table;
  // A hand that is to be picked from has a row of its own, by the prompt.
  const isOffered = question?.seat === scene.you && question.kind === 'card' && question.picking?.of === seat;
  const shown =
    seat === scene.you || own.left || isOffered ? [] : (own.hand ?? knownHand(seat, scene.past ?? []).sure);
  const namesIn = (entries: readonly { seat: number; card: string }[] = []): string[] =>
    entries.flatMap((entry) => (entry.seat === seat ? [faceOf(scene, entry.card).name] : []));
  const score = (
    <>
      {numeral(own.score ?? own.visibleScore)}
      <small>{t('web.ninjitsu.ofTarget', { hasUnknown, target: own.target })}</small>
    </>
  );
  return (
    <Seat
      scene={scene}
      seat={seat}
      score={score}
      facts={<Facts own={own} locked={namesIn(scene.table.locks)} inForce={namesIn(scene.table.lasting)} />}
    >
      <Progress own={own} />
      <div className="collection" {...place(`collection:${seat}`)}>
        {own.collection.map((placed) => (
          <Slot key={placed.slot} scene={scene} seat={seat} placed={placed} />
        ))}
        {own.collection.length === 0 && <span className="vacant">{t('web.ninjitsu.vacant')}</span>}
      </div>
      {shown.length > 0 && (
        <div className="open-hand">
          {own.hand ? t('web.common.hand') : t('web.ninjitsu.seenInHand')}
          <div className="collection">
            {shown.map((id, index) => (
              <Piece
                key={index}
                id={`shown:${id}:${seat}:${index}`}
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
