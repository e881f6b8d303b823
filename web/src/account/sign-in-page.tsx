import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { api, unwrap } from '../api/client.js';
import { useServer } from '../api/lookups.js';
import { session } from '../api/session.js';
import { useStore } from '../platform/store.js';
import { ActionButton } from '../ui/action-button.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Sheet } from '../ui/sheet.js';
import { returnTo } from './sign-in-link.js';
import { useLinkCode } from './use-link-code.js';

function deviceName(): string {
  const device = /iPhone|iPad|Android|Windows|Mac|Linux/.exec(navigator.userAgent.replace('Linux; ', ''));
  return device ? `Browser on ${device[0]}` : 'Browser';
}

function ByMail(): ReactNode {
  const [isSent, setSent] = useState(false);
  const send = async (entries: Entries): Promise<void> => {
    await unwrap(api.POST('/v1/sign-in-links', { body: { address: entries.text('address') } }));
    setSent(true);
  };
  return (
    <>
      <Form submit="Mail me a link" inline onSubmit={send}>
        <Input label="Your mail address" name="address" type="email" required autoComplete="email" />
      </Form>
      {isSent && (
        <p className="notice" role="status">
          If a player has confirmed that address, a link is on its way.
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
  const signIn = async (code: string): Promise<void> => {
    const { id, name, token } = await unwrap(
      api.POST('/v1/sign-ins', { body: { code, tokenName: deviceName() } }),
    );
    session.set({ id, name, token });
    navigate(returnTo.get(), { replace: true });
    returnTo.set('/');
  };

  return (
    <Sheet title="Sign in">
      {player && (
        <p className="notice">
          This browser is signed in as <bdi>{player.name}</bdi>. Signing in as someone else takes their place,
          so first <Link href="/settings">make sure that you can get back</Link>.
        </p>
      )}
      {linkCode ? (
        <>
          <p>This link works once. Use it on the device where you want to play.</p>
          <ActionButton className="primary" action={() => signIn(linkCode)}>
            Sign in on this device
          </ActionButton>
          <a href="/sign-in">Sign in another way</a>
        </>
      ) : (
        <>
          {server?.mail && <ByMail />}
          <Form submit="Sign in" inline onSubmit={(entries) => signIn(entries.text('code'))}>
            <Input
              label="Pairing or recovery code"
              name="code"
              className="code"
              required
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
          </Form>
          <small>
            For a pairing code, open the settings on a device that is signed in. You were shown the recovery
            code when you first gave your name.
          </small>
        </>
      )}
    </Sheet>
  );
}
