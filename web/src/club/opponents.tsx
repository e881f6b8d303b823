import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { api, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { useFetched } from '../api/use-fetched.js';
import { ago, useNow } from '../platform/time.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { PlayerLink } from '../ui/player-link.js';
import { Section } from '../ui/section.js';
import { Paged } from './paged.js';

type Person = Schemas['BlockedPlayer'];

export function useBlocked(isWanted = true): readonly Person[] | undefined {
  return useFetched(isWanted ? ['blocks'] : null, () => unwrap(api.GET('/v1/me/blocks'))).data?.items;
}

export function Challenge({ playerId, name }: Person): ReactNode {
  return (
    <Link
      href={`/new?against=${playerId}`}
      className="button small"
      aria-label={t('web.club.challengeOne', { name })}
    >
      {t('web.club.challenge')}
    </Link>
  );
}

export function BlockButton({ playerId, name, blocked }: Person & { blocked: boolean }): ReactNode {
  const [path, target] = ['/v1/me/blocks/{playerId}', { params: { path: { playerId } } }] as const;
  return (
    <ActionButton
      className="small"
      label={t('web.club.blockOne', { name, blocked })}
      warning={blocked ? undefined : t('web.club.blockWarning', { name })}
      action={() => unwrap(blocked ? api.DELETE(path, target) : api.PUT(path, target))}
    >
      {t('web.club.block', { blocked })}
    </ActionButton>
  );
}

export function Opponents(): ReactNode {
  const now = useNow(60_000);
  return (
    <Section title={t('web.club.opponents')}>
      <Paged
        name={['opponents']}
        page={(after?: string) =>
          unwrap(api.GET('/v1/me/opponents', { params: { query: { after, limit: 6 } } }))
        }
        empty={t('web.club.noOpponents')}
      >
        {(opponents) => (
          <ul className="ruled">
            {opponents.map((opponent) => (
              <li key={opponent.playerId} className="entry">
                <span>
                  <PlayerLink {...opponent} />
                  <small>
                    {t('web.club.met', { count: opponent.games, when: ago(opponent.lastPlayedAt, now) })}
                  </small>
                </span>
                {!opponent.blocked && <Challenge {...opponent} />}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

export function Blocked(): ReactNode {
  const people = useBlocked();
  if (!people?.length) return null;
  return (
    <Section title={t('web.club.blocked')}>
      <ul className="ruled">
        {people.map((person) => (
          <li key={person.playerId} className="entry">
            <bdi>{person.name}</bdi>
            <BlockButton {...person} blocked />
          </li>
        ))}
      </ul>
    </Section>
  );
}
