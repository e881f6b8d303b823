import './seat.css';
import type { ReactNode } from 'react';
import { isConnected } from '../api/connection.js';
import { Avatar } from '../art/avatar.js';
import { useStore } from '../platform/store.js';
import { countdown, dateAndTime, useNow } from '../platform/time.js';
import { t } from '../platform/words.js';
import { Icon } from '../ui/icon.js';
import { Name } from '../ui/name.js';
import type { Scene } from './kind.js';
import { standingOf, TIMEOUTS_TO_FORFEIT } from './standing.js';
import { place } from './use-flights.js';

const HURRY_SECONDS = 30;

function Time({ seat }: { seat: Scene['seats'][number] }): ReactNode {
  const { deadline, bankSeconds, holidayUntil } = seat;
  const now = useNow(1000);
  const isOnline = useStore(isConnected);
  if (holidayUntil && Date.parse(holidayUntil) > now) {
    return (
      <span className="tag" title={t('web.table.until', { until: dateAndTime(holidayUntil) })}>
        {t('web.table.onHoliday')}
      </span>
    );
  }
  const seconds = deadline ? (Date.parse(deadline) - now) / 1000 : bankSeconds;
  if (typeof seconds !== 'number') return null;
  // The server may be down, and then charges nobody for the time.
  if (deadline && !isOnline) {
    return (
      <span role="timer" className="fact">
        <Icon name="clock" label={t('web.table.timeLeft')} /> {t('web.table.timeUnknown')}
      </span>
    );
  }
  return (
    <span role="timer" className={deadline && seconds < HURRY_SECONDS ? 'tag urgent' : 'fact'}>
      <Icon name="clock" label={t('web.table.timeLeft')} /> {countdown(seconds)}
    </span>
  );
}

interface SeatProps {
  scene: Scene;
  seat: number;
  score: ReactNode;
  /** Beside the clock. */
  facts?: ReactNode;
  children: ReactNode;
}

export function Seat({ scene, seat, score, facts, children }: SeatProps): ReactNode {
  const occupant = scene.seats[seat];
  if (!occupant) return null;
  const name = occupant.name ?? '';
  const isAwaited = scene.waitingFor.includes(seat);
  const { leftBecause, timeouts } = standingOf(seat, scene.past ?? []);
  return (
    <div role="group" aria-label={name} className="seat" data-awaited={isAwaited} data-left={occupant.left}>
      <div className="plate" {...place(`hand:${seat}`)}>
        <Avatar seat={seat} bot={occupant.bot !== null} />
        <Name className="name" name={name} />
        <span className="score">{score}</span>
      </div>
      <div className="facts">
        {scene.you === seat && <span className="tag">{t('web.common.you')}</span>}
        {scene.winners.includes(seat) && (
          <span className="tag gold">
            <Icon name="crown" /> {t('web.table.winner')}
          </span>
        )}
        {occupant.left && (
          <span className="tag">
            {leftBecause ? t('web.table.leftBecause', { reason: leftBecause }) : t('web.table.left')}
          </span>
        )}
        {!occupant.left && timeouts > 0 && scene.winners.length === 0 && (
          <span className="tag urgent">
            {t('web.table.timeouts', { count: timeouts, max: TIMEOUTS_TO_FORFEIT })}
          </span>
        )}
        {facts}
        {!occupant.left && scene.winners.length === 0 && <Time seat={occupant} />}
        {isAwaited && <span className="thinking" role="img" aria-label={t('web.table.toMove')} />}
      </div>
      {children}
    </div>
  );
}

export function nameOf({ seats }: Pick<Scene, 'seats'>, seat: number): string {
  return seats[seat]?.name ?? t('web.table.seat', { seat });
}
