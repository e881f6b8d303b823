import type { ReactNode } from 'react';
import { client } from '../api/client.js';
import { useServer } from '../api/lookups.js';
import { session } from '../api/session.js';
import { language } from '../platform/language.js';
import { rich, say, t } from '../platform/words.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { SignInLink } from './sign-in-link.js';

interface SignUpProps {
  submit: string;
  /** Done as the new player, before the page changes to theirs. */
  then?: () => Promise<unknown>;
}

export function SignUpForm({ submit, then }: SignUpProps): ReactNode {
  const server = useServer();
  const signUp = async (entries: Entries): Promise<void> => {
    const body = { name: entries.text('name'), language, signUpCode: entries.text('code') || undefined };
    const { id, name, token, recoveryCode } = await client.signUp(body);
    try {
      await then?.();
    } finally {
      session.set({ id, name, token, recoveryCode });
    }
  };
  return (
    <>
      <Form submit={submit} inline onSubmit={signUp}>
        <Input label={t('web.account.yourName')} name="name" required autoComplete="nickname" />
        {server?.signUpCodeRequired && <Input label={t('web.account.signUpCode')} name="code" required />}
      </Form>
      <small>
        {rich(say('web.account.playedBefore'), { link: (words) => <SignInLink>{words}</SignInLink> })}
      </small>
    </>
  );
}
