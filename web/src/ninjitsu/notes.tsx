import { type ReactNode, use } from 'react';
import { t } from '../platform/words.js';
import { TableControls } from '../table/controls.js';
import { nameOf } from '../table/seat.js';
import { Icon } from '../ui/icon.js';
import { Duds, TrapAlarm } from './alarms.js';
import { CardLine } from './card.js';
import { faceOf, type NinjitsuScene } from './scene.js';
import { placeOf } from './seat.js';

/** A peek at a hand is in its event alone, so the table cannot show it. */
function Peek({ scene }: { scene: NinjitsuScene }): ReactNode {
  return scene.recent.map((event) => {
    if (event.type !== 'HandPeeked' || !event.data.cards) return null;
    const names = event.data.cards.map((id) => faceOf(scene, id).name);
    return (
      <p key={event.seq} className="peek">
        <Icon name="eye" />{' '}
        {t('web.ninjitsu.held', {
          player: nameOf(scene, event.data.of),
          any: names.length > 0,
          cards: names,
        })}
      </p>
    );
  });
}

function DeckTop({ scene }: { scene: NinjitsuScene }): ReactNode {
  const top = scene.table.deckTop ?? [];
  const known = top.slice(0, top.findLastIndex(({ card }) => card !== null) + 1);
  if (known.length === 0) return null;
  const cards = known.map(({ card }) =>
    card === null ? t('web.ninjitsu.unseenCard') : faceOf(scene, card).name,
  );
  return (
    <p className="peek">
      <Icon name="eye" /> {t('web.ninjitsu.deckTop', { cards })}
    </p>
  );
}

/** The cards that wait for answers: the move, and then each reaction to the one before. */
function Announced({ scene }: { scene: NinjitsuScene }): ReactNode {
  return scene.table.announcements?.map(
    ({ id, card, seat }) =>
      card !== null && (
        <CardLine
          key={id}
          face={faceOf(scene, card)}
          note={t('web.ninjitsu.announced', { player: nameOf(scene, seat) })}
        />
      ),
  );
}

function Selected({ scene }: { scene: NinjitsuScene }): ReactNode {
  const [zone, id] = use(TableControls).selected?.split(':') ?? [];
  if (id === undefined) return null;
  if (zone !== 'slot') return <CardLine face={faceOf(scene, id)} />;
  const placed = scene.table.seats
    .flatMap(({ collection }) => collection)
    .find(({ slot }) => slot === Number(id));
  if (!placed) return null;
  if (placed.card === null)
    return <p className="muted">{t('web.ninjitsu.unknown', { place: placeOf(placed) })}</p>;
  const knownTo =
    placed.seenBy?.filter((seat) => seat !== scene.you).map((seat) => nameOf(scene, seat)) ?? [];
  const note =
    knownTo.length > 0
      ? t('web.ninjitsu.seenBy', { place: placeOf(placed), names: knownTo })
      : placeOf(placed);
  return <CardLine face={faceOf(scene, placed.card)} note={note} />;
}

export function Notes({ scene }: { scene: NinjitsuScene }): ReactNode {
  const { selected } = use(TableControls);
  const action = scene.table.effects.at(-1);
  if (selected !== null)
    return (
      <div className="explanation" role="status">
        <Selected scene={scene} />
      </div>
    );
  return (
    <>
      <TrapAlarm scene={scene} />
      <Peek scene={scene} />
      <Duds scene={scene} />
      <DeckTop scene={scene} />
      <Announced scene={scene} />
      {action && action.ability !== 'trap' && (
        <CardLine face={faceOf(scene, action.card)} note={t('web.ninjitsu.inPlayNote')} />
      )}
    </>
  );
}
