import type { ReactNode } from 'react';
import { RecoveryNote } from '../account/recovery-note.js';
import { SignUpForm } from '../account/sign-up.js';
import { api, at, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import { GroupChannel } from '../game/group-channel.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { CopyField } from '../ui/copy-field.js';
import { Section } from '../ui/section.js';
import type { TournamentProps } from './tournament-props.js';

export function takeOut(id: string, playerId: string): Promise<unknown> {
  return unwrap(
    api.DELETE('/v1/tournaments/{id}/entries/{playerId}', { params: { path: { id, playerId } } }),
  );
}

/** Entering, inviting others, and withdrawing. */
export function Entry({ tournament, invite, isOrganiser }: TournamentProps): ReactNode {
  const player = useStore(session);
  const { id, status, entered, visibility } = tournament;
  if (status !== 'open' && !(status === 'running' && entered)) return null;
  const enter = (): Promise<unknown> =>
    unwrap(api.POST('/v1/tournaments/{id}/entries', { ...at(id), body: { invite } }));
  const mayEnter = !entered && (visibility === 'public' || isOrganiser || invite !== undefined);
  const link =
    tournament.invite &&
    `${location.origin}/tournaments/${id}?${new URLSearchParams({ invite: tournament.invite }).toString()}`;
  return (
    <>
      <Section title={t('web.tournament.entry')}>
        {entered && <p>{t('web.tournament.youAreIn', { isOpen: status === 'open' })}</p>}
        {!entered && !mayEnter && <p className="notice">{t('web.tournament.askInvite')}</p>}
        {mayEnter && !player && <SignUpForm submit={t('web.common.continue')} />}
        {mayEnter && player && (
          <ActionButton className="primary" action={enter}>
            {t('web.tournament.enterAs', { name: player.name })}
          </ActionButton>
        )}
        {link && <CopyField label={t('web.game.inviteLink')} value={link} />}
        {entered && player && (
          <ActionButton
            className="small"
            action={() => takeOut(id, player.id)}
            warning={status === 'open' ? undefined : t('web.tournament.withdrawWarning')}
          >
            {t('web.tournament.withdraw')}
          </ActionButton>
        )}
      </Section>
      {entered && <RecoveryNote />}
    </>
  );
}

export function Organising({ tournament: { id, status, players } }: TournamentProps): ReactNode {
  if (status !== 'open' && status !== 'running') return null;
  return (
    <Section title={t('web.tournament.organising')}>
      {status === 'open' && players < 2 && <p className="muted">{t('web.tournament.needsTwo')}</p>}
      <div className="row">
        {status === 'open' && players >= 2 && (
          <ActionButton
            className="primary"
            action={() => unwrap(api.POST('/v1/tournaments/{id}/start', at(id)))}
            warning={t('web.tournament.startWarning')}
          >
            {t('web.game.startWith', { count: players })}
          </ActionButton>
        )}
        <ActionButton
          action={() => unwrap(api.POST('/v1/tournaments/{id}/cancellation', at(id)))}
          warning={t('web.tournament.cancelWarning')}
        >
          {t('web.tournament.cancel')}
        </ActionButton>
      </div>
      <GroupChannel of="tournament" id={id} />
    </Section>
  );
}
