import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { GameEvent, GameView } from '../api/types.js';
import { Avatar } from '../art/avatar.js';
import { Verdict } from '../fairness/report.js';
import { useAudit } from '../fairness/use-audit.js';
import { numeral } from '../platform/numbers.js';
import { t } from '../platform/words.js';
import { standingOf } from '../table/standing.js';
import { Rematch } from './rematch.js';

function headline({ result, you }: GameView): string {
  if (!result) return t('web.game.cancelled');
  if (you === null || !result.winners.includes(you)) return t('web.game.over');
  return result.winners.length > 1 ? t('web.game.sharedWin') : t('web.game.win');
}

export function Outcome({ view, events }: { view: GameView; events: readonly GameEvent[] }): ReactNode {
  const audit = useAudit(view.id);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const isTyping = document.activeElement?.matches('input, textarea');
    if (!isTyping) panel.current?.focus();
  }, []);

  const { result } = view;
  const standings = view.seats
    .map((occupant, seat) => ({
      ...occupant,
      seat,
      leftBecause: standingOf(seat, events).leftBecause,
      rank: result?.ranks[seat] ?? 0,
      score: result?.scores[seat] ?? 0,
    }))
    .sort((a, b) => a.rank - b.rank);
  return (
    <section ref={panel} className="panel outcome" aria-label={t('web.game.result')} tabIndex={-1}>
      <div className="stack">
        <h2>{headline(view)}</h2>
        <p>{events.at(-1)?.text}</p>
        <Verdict audit={audit} />
        <div className="row">
          {view.you !== null && <Rematch view={view} />}
          {/* A spectator who came back to this address would be sent on to the replay again. */}
          <Link href={`/games/${view.id}/replay`} replace={view.you === null} className="button">
            {t('web.game.watchReplay')}
          </Link>
        </div>
      </div>
      {result && (
        <ol className="ruled">
          {standings.map(({ seat, rank, score, name, bot, leftBecause }) => (
            <li key={seat} className="standing">
              <small>{t('web.text.place', { place: rank })}</small>
              <Avatar seat={seat} bot={bot !== null} />
              <span className="who">
                <bdi>{name}</bdi>
                {leftBecause && <small>{t('web.game.ranksBehind', { reason: leftBecause })}</small>}
              </span>
              <b>{numeral(score)}</b>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
