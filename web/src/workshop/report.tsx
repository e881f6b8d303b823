import type { CSSProperties, ReactNode } from 'react';
import { percent } from '../platform/numbers.js';
import { commaListed } from '../platform/words.js';
import type { DeckJobs } from '../worker/deck-jobs.js';
import { t } from './words.js';

interface ReportProps {
  report: DeckJobs['simulate']['output'];
  /** The ids of the workshop's cards, which the plot marks. */
  own: readonly string[];
}

export function Report({
  report: { games, seats, turns, endedByLimit, wins, cards, names },
  own,
}: ReportProps): ReactNode {
  const rows = cards
    .map((card) => ({ ...card, won: card.players > 0 ? card.wins / card.players : 0 }))
    .sort((a, b) => b.won - a.won);
  return (
    <>
      <p role="status">
        {t('web.workshop.length', { games, median: turns.median, least: turns.least, most: turns.most })}{' '}
        {endedByLimit > 0 && t('web.workshop.endedByLimit', { count: endedByLimit })}{' '}
        {t('web.workshop.winsBySeat', { shares: commaListed(wins.map((won) => percent(won / games))) })}
      </p>
      <table className="card-plot" style={{ '--fair': `${100 / seats}%` } as CSSProperties}>
        <caption>{t('web.workshop.plot', { fair: percent(1 / seats) })}</caption>
        <thead>
          <tr>
            <th scope="col">{t('web.workshop.card')}</th>
            <th scope="col">{t('web.workshop.played')}</th>
            <th scope="col" colSpan={2}>
              {t('web.workshop.won')}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, players, won }) => (
            <tr key={id} className={own.includes(id) ? 'own' : undefined}>
              <th scope="row">
                <bdi>{names[id]}</bdi>
              </th>
              <td>{percent(players / games / seats)}</td>
              <td>{players > 0 && percent(won)}</td>
              <td className="track" aria-hidden>
                <span style={{ width: `${100 * won}%` }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
