import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { download } from '../platform/download.js';
import { numeral } from '../platform/numbers.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { PlayerLink } from '../ui/player-link.js';
import { Section } from '../ui/section.js';
import { type Column, Figures, points } from './figures.js';
import { Paged } from './paged.js';
import { takeOut } from './tournament-actions.js';
import type { TournamentProps } from './tournament-props.js';

type Standing = Schemas['Standing'];

const FIGURES: readonly Column<Standing>[] = [
  { head: t('web.club.games'), cell: (row) => numeral(row.played), role: 'minor' },
  { head: t('web.tournament.points'), cell: (row) => <b>{points(row.points)}</b> },
  { head: t('web.tournament.buchholz'), cell: (row) => points(row.buchholz), role: 'minor' },
];

export function Standings({
  tournament: { id, status, round, version },
  invite,
  isOrganiser,
}: TournamentProps): ReactNode {
  const me = useStore(session)?.id;
  const path = '/v1/tournaments/{id}/standings';
  const mayRemove = isOrganiser && (status === 'open' || status === 'running');
  const who = ({ playerId, name, out }: Standing): ReactNode => (
    <span className="entry">
      <span>
        <PlayerLink playerId={out === 'gone' ? null : playerId} name={name} />
        {out && <small>{t('web.tournament.out', { reason: out })}</small>}
      </span>
      {mayRemove && !out && playerId !== me && (
        <ActionButton
          className="small"
          label={t('web.game.remove', { name })}
          action={() => takeOut(id, playerId)}
          warning={t('web.tournament.removeWarning', { name })}
        >
          {t('web.common.remove')}
        </ActionButton>
      )}
    </span>
  );
  const save = async (): Promise<void> =>
    download(
      'standings.csv',
      await unwrap(api.GET(path, { params: { path: { id }, query: { format: 'csv' } }, parseAs: 'blob' })),
    );
  const player: Column<Standing> = { head: t('web.club.player'), cell: who, role: 'wide' };
  const rank: Column<Standing> = { head: t('web.club.rank'), cell: (row) => numeral(row.rank) };
  return (
    <Section title={round > 0 ? t('web.tournament.standings') : t('web.new.players')}>
      <Paged
        name={['tournament', id, 'standings', version]}
        page={(after?: number) =>
          unwrap(api.GET(path, { params: { path: { id }, query: { after, invite } } })) as Promise<
            Schemas['StandingPage']
          >
        }
        empty={t('web.tournament.nobodyYet')}
      >
        {(rows) => (
          <Figures
            rows={rows}
            isOwn={({ playerId }) => playerId === me}
            columns={round > 0 ? [rank, player, ...FIGURES] : [player]}
          />
        )}
      </Paged>
      {round > 0 && (
        <>
          <small>{t('web.tournament.scoring')}</small>
          <ActionButton className="small" action={save}>
            {t('web.tournament.download')}
          </ActionButton>
        </>
      )}
    </Section>
  );
}
