import type { ReactNode } from 'react';
import { RecoveryNote } from '../account/recovery-note.js';
import { useServer } from '../api/lookups.js';
import { session } from '../api/session.js';
import { useStore } from '../platform/store.js';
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
  useTitle('Settings');
  return (
    <div className="page stack">
      <h1>Settings</h1>
      {player ? (
        <div className="columns">
          <div className="stack">
            <Name name={player.name} />
            {server?.mail && <MailAddress />}
            <Channels />
            <Holiday />
            <Display />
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
        <Display />
      )}
    </div>
  );
}
