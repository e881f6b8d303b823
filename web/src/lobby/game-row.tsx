import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameSummary } from '../api/types.js';
import { findKind } from '../kinds.js';
import { ago, countdown, duration, useNow } from '../platform/time.js';
import { counted, ordinal } from '../platform/words.js';

function Standing({
  game: { you, waitingFor, result, status, seats, deadline },
  now,
}: {
  game: GameSummary;
  now: number;
}): ReactNode {
  if (status === 'open')
    return (
      <span className="tag">{counted(seats.filter(({ name }) => name === null).length, 'seat')} free</span>
    );
  if (you === null) return null;
  if (result)
    return (
      <span className="tag">{result.winners.includes(you) ? 'Won' : ordinal(result.ranks[you] ?? 0)}</span>
    );
  if (!waitingFor.includes(you)) return null;
  return (
    <span className="tag urgent">
      {deadline ? `${countdown((Date.parse(deadline) - now) / 1000)} left` : 'Your move'}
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
            {game.arranged && <span className="tag warning">Arranged deal</span>}
          </span>
          <span className="names">
            {others.map((name, index) => (
              <bdi key={index}>{name}</bdi>
            ))}
          </span>
          <small>
            {ago(game.updatedAt, now)}
            {game.clock && ` · ${duration(game.clock.startSeconds)} each`}
          </small>
        </span>
      </Link>
    </li>
  );
}
