import type { ReactNode } from 'react';
import { SignInLink } from '../account/sign-in-link.js';
import { api, unwrap } from '../api/client.js';
import { isConnected } from '../api/connection.js';
import { wasRevoked } from '../api/session.js';
import { useFetched } from '../api/use-fetched.js';
import { useStore } from '../platform/store.js';
import { rich, say, t } from '../platform/words.js';

const KNOCK_EVERY_MS = 3000;

export function Offline(): ReactNode {
  const isOffline = !useStore(isConnected);
  // A page with no watch has nothing else that would find the server back.
  useFetched(isOffline ? ['knock'] : null, () => unwrap(api.GET('/v1/server')), {
    refreshInterval: KNOCK_EVERY_MS,
  });
  return <div aria-live="polite">{isOffline && <p className="offline">{t('web.game.offline')}</p>}</div>;
}

export function Revoked(): ReactNode {
  if (!useStore(wasRevoked)) return null;
  return (
    <p className="notice page" role="status">
      {rich(say('web.account.revoked'), { link: (words) => <SignInLink>{words}</SignInLink> })}
    </p>
  );
}
