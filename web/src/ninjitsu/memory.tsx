import type { ReactNode } from 'react';
import { t } from '../platform/words.js';
import { nameOf } from '../table/seat.js';
import { CardLine } from './card.js';
import { knownHand } from './known-hands.js';
import { faceOf, type NinjitsuScene } from './scene.js';
import { placeOf } from './seat.js';

function seenOf(scene: NinjitsuScene, seat: number): { id: string; note: string }[] {
  const own = scene.table.seats[seat];
  if (!own || own.left || seat === scene.you) return [];
  const { sure, maybe } = knownHand(seat, scene.past ?? []);
  return [
    ...own.collection.flatMap((placed) =>
      placed.as === 'secret' && placed.card !== null ? [{ id: placed.card, note: placeOf(placed) }] : [],
    ),
    ...sure.map((id) => ({ id, note: t('web.ninjitsu.inHand') })),
    ...maybe.map((id) => ({ id, note: t('web.ninjitsu.maybeInHand') })),
  ];
}

/** The other seats' hidden cards that the viewer has seen. */
export function Memory({ scene }: { scene: NinjitsuScene }): ReactNode {
  const bySeat = scene.seats.map((_occupant, seat) => seenOf(scene, seat));
  return (
    <>
      <h2>{t('web.ninjitsu.seen')}</h2>
      {bySeat.flat().length === 0 && <p className="muted">{t('web.ninjitsu.noneSeen')}</p>}
      {bySeat.map(
        (seen, seat) =>
          seen.length > 0 && (
            <div key={seat} className="stack memory">
              <b>
                <bdi>{nameOf(scene, seat)}</bdi>
              </b>
              {seen.map(({ id, note }, index) => (
                <CardLine key={index} face={faceOf(scene, id)} note={note} />
              ))}
            </div>
          ),
      )}
    </>
  );
}
