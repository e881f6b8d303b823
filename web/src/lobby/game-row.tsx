import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameSummary } from '../api/types.js';
import { Decline } from '../game/offers.js';
import { findKind } from '../kinds.js';
import { ago, countdown, duration, SECONDS_IN, useNow } from '../platform/time.js';
import { say, t } from '../platform/words.js';
import { Name } from '../ui/name.js';

function urgencyOf(secondsLeft: number): string {
  if (secondsLeft < SECONDS_IN.hour) return 'tag urgent';
  return secondsLeft < SECONDS_IN.day ? 'tag soon' : 'tag';
}

/** The words and the class of the tag that says how the game stands for the viewer. */
function standingOf(game: GameSummary, isOffer: boolean, now: number): [string, string?] | undefined {
  const { you, waitingFor, result, status, seats, deadline } = game;
  if (isOffer) return [t('web.lobby.offered', { isRematch: game.rematchOf !== null }), 'tag soon'];
  if (status === 'open')
    return [t('web.lobby.seatsFree', { count: seats.filter(({ name }) => name === null).length })];
  if (status === 'cancelled') return [t('web.lobby.cancelledOne')];
  if (you === null) return undefined;
  if (result?.winners.includes(you)) return [t('web.lobby.won')];
  if (result)
    return [t('web.lobby.placed', { place: say('web.text.place', { place: result.ranks[you] ?? 0 }) })];
  if (!waitingFor.includes(you)) return undefined;
  if (!deadline) return [t('web.lobby.yourMove')];
  const left = (Date.parse(deadline) - now) / 1000;
  return [t('web.lobby.timeLeft', { time: countdown(left) }), urgencyOf(left)];
}

export function GameRow({ game, isMine }: { game: GameSummary; isMine: boolean }): ReactNode {
  const now = useNow(game.deadline ? 1000 : 30_000);
  const kind = findKind(game.ruleset);
  const others = game.seats.flatMap(({ name }, seat) => (name === null || seat === game.you ? [] : [name]));
  const isOffer = isMine && game.status === 'open' && game.you === null;
  const [standing, tag = 'tag'] = standingOf(game, isOffer, now) ?? [];
  return (
    <li>
      <Link href={`/games/${game.id}`}>
        <span className="cover">{kind && <kind.Cover />}</span>
        <span className="about">
          <span className="row">
            <b>{kind?.name ?? game.ruleset}</b>
            {standing && <span className={tag}>{standing}</span>}
            {game.arranged && <span className="tag warning">{t('web.lobby.arranged')}</span>}
          </span>
          {game.title && <bdi className="game-title">{game.title}</bdi>}
          <span className="names">
            {others.map((name, index) => (
              <Name key={index} name={name} />
            ))}
          </span>
          <small>
            {ago(game.playedAt, now)}
            {game.clock && ` · ${t('web.lobby.timeEach', { time: duration(game.clock.startSeconds) })}`}
          </small>
        </span>
      </Link>
      {isOffer && !game.pairing && <Decline id={game.id} className="small" />}
    </li>
  );
}
