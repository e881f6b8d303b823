import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { api, unwrap } from '../api/client.js';
import { useServer } from '../api/lookups.js';
import { session } from '../api/session.js';
import { useStore } from '../platform/store.js';
import { rich, say, t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Sheet } from '../ui/sheet.js';
import { deviceName } from './device-name.js';
import { RecoveryNote } from './recovery-note.js';
import { returnTo } from './sign-in-link.js';
import { useLinkCode } from './use-link-code.js';

function ByMail(): ReactNode {
  const [isSent, setSent] = useState(false);
  const send = async (entries: Entries): Promise<void> => {
    await unwrap(api.POST('/v1/sign-in-links', { body: { address: entries.text('address') } }));
    setSent(true);
  };
  return (
    <>
      <Form submit={t('web.account.mailMe')} inline onSubmit={send}>
        <Input
          label={t('web.common.mailAddress')}
          name="address"
          type="email"
          required
          autoComplete="email"
        />
      </Form>
      {isSent && (
        <p className="notice" role="status">
          {t('web.account.linkSent')}
        </p>
      )}
    </>
  );
}

export function SignInPage(): ReactNode {
  const linkCode = useLinkCode();
  const player = useStore(session);
  const server = useServer();
  const [, navigate] = useLocation();
  const [device, setDevice] = useState(deviceName);
  const signIn = async (code: string): Promise<void> => {
    const { id, name, token } = await unwrap(
      api.POST('/v1/sign-ins', { body: { code, tokenName: device.trim() || deviceName() } }),
    );
    session.set({ id, name, token });
    navigate(returnTo.get(), { replace: true });
    returnTo.set('/');
  };

  return (
    <Sheet title={t('web.common.signIn')}>
      {player && (
        <p className="notice">
          {rich(say('web.account.signedInAs', { name: player.name }), {
            link: (words) => <Link href="/settings">{words}</Link>,
          })}
        </p>
      )}
      <RecoveryNote />
      {linkCode ? (
        <>
          <p>{t('web.account.linkOnce')}</p>
          <ActionButton className="primary" action={() => signIn(linkCode)}>
            {t('web.account.signInHere')}
          </ActionButton>
          <a href="/sign-in">{t('web.account.anotherWay')}</a>
        </>
      ) : (
        <>
          {server?.mail && <ByMail />}
          <Form submit={t('web.common.signIn')} inline onSubmit={(entries) => signIn(entries.code('code'))}>
            <Input
              label={t('web.account.code')}
              name="code"
              className="code"
              required
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
          </Form>
          <small>{t('web.account.codeHelp')}</small>
        </>
      )}
      <Input
        label={t('web.account.deviceName')}
        hint={t('web.account.deviceNameWhy')}
        value={device}
        onChange={({ target }) => setDevice(target.value)}
      />
    </Sheet>
  );
}
