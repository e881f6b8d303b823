import { type ReactNode, useSyncExternalStore } from 'react';
import { api, unwrap } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { useFetched } from '../api/use-fetched.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { Failure } from '../ui/failure.js';
import { Section } from '../ui/section.js';
import { obstacleToPush } from './obstacles.js';
import { subscribe, subscribed, unsubscribe } from './subscription.js';

/** Permission is changed in the browser's settings, from which the player then comes back. */
function onReturn(listener: () => void): () => void {
  addEventListener('focus', listener);
  return () => removeEventListener('focus', listener);
}

export function PushSection({ playerId }: { playerId: string }): ReactNode {
  const obstacle = useSyncExternalStore(onReturn, obstacleToPush);
  const mine = useStore(subscribed);
  // The list of channels has the same key, and so shows each change too.
  const channels = useFetched(['channels'], () => unwrap(api.GET('/v1/me/channels')));
  const { busy, error, run } = useAction();
  const isOn = channels.data?.items.some(({ id, enabled }) => id === mine?.channelId && enabled) ?? false;
  const toggle = (): void =>
    run(() => (isOn ? unsubscribe() : subscribe(playerId)).then(() => channels.mutate()));

  return (
    <Section title={t('web.push.title')}>
      <p role="status" className={isOn && !obstacle ? 'notice' : 'muted'}>
        {obstacle ? t(`web.push.cannot.${obstacle}`) : isOn ? t('web.push.isOn') : t('web.push.about')}
      </p>
      {!obstacle && (
        <>
          <button aria-disabled={busy} onClick={toggle}>
            {isOn ? t('web.push.turnOff') : t('web.push.turnOn')}
          </button>
          <Failure error={error} />
        </>
      )}
    </Section>
  );
}
