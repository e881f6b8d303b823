import type { ReactNode } from 'react';
import type { GameEvent } from '../api/types.js';
import { t } from '../platform/words.js';
import { nameOf } from '../table/seat.js';
import { Icon } from '../ui/icon.js';
import { faceOf, type NinjitsuScene } from './scene.js';

const beginsTurn = ({ type }: GameEvent): boolean => type === 'TurnStarted';

export function cameToNothing(event: GameEvent): boolean {
  return event.type === 'StepStarted' && event.data.seats.length === 0 && !event.data.unmet;
}

/** The `seq` from which events are of this turn or of the last one that was played. */
function freshFrom({ recent }: NinjitsuScene): number {
  return recent.filter(beginsTurn).at(-2)?.seq ?? 0;
}

/** What a trap did, in the server's sentences, which name whom it struck. */
function harmAfter(seq: number, recent: readonly GameEvent[]): string[] {
  const later = recent.filter((event) => event.seq > seq);
  const lostTurnOf = (seat: number): string | undefined =>
    later.find(({ type, data }) => type === 'TurnSkipped' && data.seat === seat)?.text;
  const end = later.findIndex(({ type }) => type === 'EffectEnded' || type === 'TrapTriggered');
  return later
    .slice(0, end < 0 ? undefined : end)
    .filter(({ type, movements }) => type === 'SkipImposed' || type === 'HandPeeked' || movements?.length)
    .map((event) => (event.type === 'SkipImposed' && lostTurnOf(event.data.seat)) || event.text);
}

/**
 * Every trap of this turn and the last. A card's text is written to its thief, so only the thief gets it. The
 * thief also keeps the headline until their next move, however long they were away.
 */
export function TrapAlarm({ scene }: { scene: NinjitsuScene }): ReactNode {
  const { recent, table, you } = scene;
  const from = freshFrom(scene);
  const told = recent
    .filter((event) => event.type === 'TrapTriggered')
    .map(({ seq, data: { seat, card } }) => ({ seq, seat, card, isFresh: seq > from }));
  // A trap that asks a question outlasts the move that answers it.
  const atWork = table.effects
    .filter(({ ability, card }) => ability === 'trap' && !told.some((trap) => trap.card === card))
    .map(({ seat, card }) => ({ seq: Infinity, seat, card, isFresh: true }));
  const traps = [...atWork, ...told].filter(({ seat, isFresh }) => isFresh || seat === you);
  if (traps.length === 0) return null;
  return (
    <div key={told.at(-1)?.seq} className="trap-alarm" role="alert">
      <Icon name="trap" />
      <div>
        {traps.map(({ seq, seat, card, isFresh }, index) => {
          const { name, abilities } = faceOf(scene, card);
          const isYou = seat === you;
          const text = isYou
            ? abilities.find(({ kind }) => kind === 'trap')?.text
            : harmAfter(seq, recent).join(' ');
          return (
            <p key={index}>
              <strong>{t('web.ninjitsu.sprung', { isYou, player: nameOf(scene, seat), card: name })}</strong>{' '}
              {isFresh && text}
            </p>
          );
        })}
      </div>
    </div>
  );
}

/** Steps that found nothing to act on, in the viewer's own last turn or in a fresh one. */
export function Duds({ scene }: { scene: NinjitsuScene }): ReactNode {
  const [from, ownEnd] = [freshFrom(scene), scene.recent.find(beginsTurn)?.seq ?? 0];
  const duds = scene.recent.filter(
    (event) => cameToNothing(event) && (event.seq > from || event.seq < ownEnd),
  );
  return [...new Set(duds.map(({ text }) => text))].map((text) => (
    <p key={text} className="peek">
      <Icon name="warning" /> {text}
    </p>
  ));
}
