import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import { numeral } from '../platform/numbers.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { PlayerLink } from '../ui/player-link.js';
import { Section } from '../ui/section.js';
import { Figures } from './figures.js';
import { Paged } from './paged.js';

export function Leaderboard({ kind: { id: ruleset, name } }: { kind: GameKind }): ReactNode {
  const me = useStore(session)?.id;
  return (
    <Section title={t('web.club.leaderboard', { game: name })}>
      <Paged
        name={['leaderboard', ruleset]}
        page={(after?: string) =>
          unwrap(
            api.GET('/v1/leaderboards/{ruleset}', {
              params: { path: { ruleset }, query: { after, limit: 10 } },
            }),
          )
        }
        empty={t('web.club.nobodyRated')}
      >
        {(places) => (
          <Figures
            rows={places}
            isOwn={({ playerId }) => playerId === me}
            columns={[
              { head: t('web.club.rank'), cell: ({ rank }) => numeral(rank) },
              { head: t('web.club.player'), cell: (place) => <PlayerLink {...place} />, role: 'wide' },
              { head: t('web.club.games'), cell: ({ games }) => numeral(games), role: 'minor' },
              { head: t('web.club.rating'), cell: ({ rating }) => <b>{numeral(rating)}</b> },
            ]}
          />
        )}
      </Paged>
    </Section>
  );
}
