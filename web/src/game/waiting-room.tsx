import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import { RecoveryNote } from '../account/recovery-note.js';
import { api, at, unwrap } from '../api/client.js';
import type { Card, GameView } from '../api/types.js';
import { KeptSoFar } from '../fairness/kept-so-far.js';
import { kindOf } from '../kinds.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { ArrangedBanner } from '../table/arranged.js';
import { RulesPanel } from '../table/rules-panel.js';
import { ActionButton } from '../ui/action-button.js';
import { CopyField } from '../ui/copy-field.js';
import { QrCode } from '../ui/qr-code.js';
import { Section } from '../ui/section.js';
import { useTitle } from '../ui/use-title.js';
import { ChatTabs } from './chat.js';
import { GroupChannel } from './group-channel.js';
import { Join } from './join.js';
import type { LiveGame } from './live-game.js';
import { SeatList } from './seat-list.js';
import { Terms } from './terms.js';
import { useLiveGame } from './use-live-game.js';

function Invite({ view }: { view: GameView }): ReactNode {
  const query = view.invite === null ? '' : `?${new URLSearchParams({ invite: view.invite }).toString()}`;
  const link = `${location.origin}/games/${view.id}${query}`;
  return (
    <Section title={t('web.game.invite')}>
      <p className="muted">{t('web.game.startsWhenFull')}</p>
      <CopyField label={t('web.game.inviteLink')} value={link} />
      <details>
        <summary>{t('web.game.showQr')}</summary>
        <QrCode text={link} label={t('web.game.inviteQr')} />
      </details>
    </Section>
  );
}

function HostActions({ game, view }: { game: LiveGame; view: GameView }): ReactNode {
  const filled = view.seats.filter(({ name }) => name !== null).length;
  const start = async (): Promise<void> =>
    game.accept(await unwrap(api.POST('/v1/games/{id}/start', at(view.id))));
  const cancel = async (): Promise<void> =>
    game.accept(await unwrap(api.POST('/v1/games/{id}/cancellation', at(view.id))));
  return (
    <div className="row">
      {filled > 1 && (
        <ActionButton className="primary" action={start}>
          {t('web.game.startWith', { count: filled })}
        </ActionButton>
      )}
      <ActionButton action={cancel} warning={t('web.game.cancelWarning')}>
        {t('web.game.cancel')}
      </ActionButton>
    </div>
  );
}

/** Those who have yet to answer are still at the old table, so the talk stays there until the rematch starts. */
function RematchTabs({
  earlierId,
  ...props
}: ComponentProps<typeof ChatTabs> & { earlierId: string }): ReactNode {
  return <ChatTabs earlier={useLiveGame(earlierId)} {...props} />;
}

export function WaitingRoom({
  game,
  view,
  cards,
}: {
  game: LiveGame;
  view: GameView;
  cards: readonly Card[];
}): ReactNode {
  const kind = kindOf(view);
  const { events } = useStore(game);
  const isOpen = view.status === 'open';
  const isHost = isOpen && view.you === 0;
  useTitle(kind.name);
  const tabs = {
    before: [{ name: t('web.common.rules'), content: <RulesPanel kind={kind} cards={cards} /> }],
    after: [{ name: t('web.common.fairness'), content: <KeptSoFar view={view} /> }],
  };
  return (
    <div className="page stack">
      <div className="banner">
        <div className="cover">
          <kind.Cover />
        </div>
        <div>
          <h1>{view.rematchOf === null ? kind.name : t('web.game.rematchOf', { game: kind.name })}</h1>
          <p>
            {view.title ? (
              <b>
                <bdi>{view.title}</bdi>
              </b>
            ) : (
              kind.pitch
            )}
          </p>
        </div>
      </div>
      {view.arranged && <ArrangedBanner />}
      {!isOpen && (
        <p className="notice">
          {events.at(-1)?.text} <Link href="/new">{t('web.game.createAnother')}</Link>
        </p>
      )}
      <div className="columns">
        <div className="stack">
          {isOpen && view.you !== null && <Invite view={view} />}
          <Section title={t('web.terms.title')}>
            <Terms view={view} cards={cards} />
            {isOpen && view.you === null && <Join game={game} view={view} />}
            {isHost && <GroupChannel gameId={view.id} />}
          </Section>
          {view.you !== null && <RecoveryNote folded />}
        </div>
        <div className="stack">
          <Section title={t('web.terms.seats')}>
            <SeatList game={game} view={view} />
            {isHost && <HostActions game={game} view={view} />}
          </Section>
          {isOpen && view.rematchOf !== null && view.you !== null ? (
            <RematchTabs game={game} earlierId={view.rematchOf} {...tabs} />
          ) : (
            <ChatTabs game={game} {...tabs} />
          )}
        </div>
      </div>
    </div>
  );
}
