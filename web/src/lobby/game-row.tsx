import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameSummary } from '../api/types.js';
import { findKind } from '../kinds.js';
import { ago, countdown, duration, useNow } from '../platform/time.js';
import { say, t } from '../platform/words.js';

function Standing({
  game: { you, waitingFor, result, status, seats, deadline },
  now,
}: {
  game: GameSummary;
  now: number;
}): ReactNode {
  if (status === 'open')
    return (
      <span className="tag">
        {t('web.lobby.seatsFree', { count: seats.filter(({ name }) => name === null).length })}
      </span>
    );
  if (you === null) return null;
  if (result)
    return (
      <span className="tag">
        {result.winners.includes(you)
          ? t('web.lobby.won')
          : t('web.lobby.placed', { place: say('web.text.place', { place: result.ranks[you] ?? 0 }) })}
      </span>
    );
  if (!waitingFor.includes(you)) return null;
  return (
    <span className="tag urgent">
      {deadline
        ? t('web.lobby.timeLeft', { time: countdown((Date.parse(deadline) - now) / 1000) })
        : t('web.lobby.yourMove')}
    </span>
  );
}

export function GameRow({ game }: { game: GameSummary }): ReactNode {
  const now = useNow(game.deadline ? 1000 : 30_000);
  const kind = findKind(game.ruleset);
  const others = game.seats.flatMap(({ name }, seat) => (name === null || seat === game.you ? [] : [name]));
  return (
    <li>
      <Link href={`/games/${game.id}`}>
        <span className="cover">{kind && <kind.Cover />}</span>
        <span className="about">
          <span className="row">
            <b>{kind?.name ?? game.ruleset}</b>
            <Standing game={game} now={now} />
            {game.arranged && <span className="tag warning">{t('web.lobby.arranged')}</span>}
          </span>
          <span className="names">
            {others.map((name, index) => (
              <bdi key={index}>{name}</bdi>
            ))}
          </span>
          <small>
            {ago(game.updatedAt, now)}
            {game.clock && ` · ${t('web.lobby.timeEach', { time: duration(game.clock.startSeconds) })}`}
          </small>
        </span>
      </Link>
    </li>
  );
}
