import type { ReactNode } from 'react';
import { LanguageChoice } from '../account/language-choice.js';
import { RecoveryNote } from '../account/recovery-note.js';
import { useServer } from '../api/lookups.js';
import { session } from '../api/session.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { PushSection } from '../push/push-section.js';
import { Section } from '../ui/section.js';
import { useTitle } from '../ui/use-title.js';
import { Channels } from './channels.js';
import { ConnectedApps } from './connected-apps.js';
import { Devices } from './devices.js';
import { Display } from './display.js';
import { Holiday } from './holiday.js';
import { MailAddress } from './mail-address.js';
import { Leaving, Name } from './profile.js';
import { Tokens } from './tokens.js';

export function SettingsPage(): ReactNode {
  const player = useStore(session);
  const server = useServer();
  useTitle(t('web.common.settings'));
  const looks = (
    <>
      <Section title={t('web.language.title')}>
        <LanguageChoice />
      </Section>
      <Display />
    </>
  );
  return (
    <div className="page stack">
      <h1>{t('web.common.settings')}</h1>
      {player ? (
        <div className="columns">
          <div className="stack">
            <Name name={player.name} />
            {server?.mail && <MailAddress />}
            <PushSection playerId={player.id} />
            <Channels />
            <Holiday />
            {looks}
          </div>
          <div className="stack">
            <RecoveryNote />
            <Devices />
            <ConnectedApps />
            <Tokens />
            <Leaving />
          </div>
        </div>
      ) : (
        looks
      )}
    </div>
  );
}
