import type { ReactNode } from 'react';
import { client } from '../api/client.js';
import { useServer } from '../api/lookups.js';
import { session } from '../api/session.js';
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
    const body = { name: entries.text('name'), signUpCode: entries.text('code') || undefined };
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
        <Input label="Your name" name="name" required autoComplete="nickname" />
        {server?.signUpCodeRequired && <Input label="This server’s sign-up code" name="code" required />}
      </Form>
      <small>
        Played here before? <SignInLink>Sign in</SignInLink>
      </small>
    </>
  );
}
