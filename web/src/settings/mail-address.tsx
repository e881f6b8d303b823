import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { ActionButton } from '../ui/action-button.js';
import { Failure } from '../ui/failure.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Section } from '../ui/section.js';

export function MailAddress(): ReactNode {
  const { data: email, error, mutate } = useFetched(['email'], () => unwrap(api.GET('/v1/me/email')));
  const give = async (entries: Entries, form: HTMLFormElement): Promise<void> => {
    await mutate(await unwrap(api.PUT('/v1/me/email', { body: { address: entries.text('address') } })));
    form.reset();
  };
  return (
    <Section title="Mail">
      <p className="muted">For turn notices and sign-in links. No other player sees the address.</p>
      <Failure error={error} />
      {email?.address && (
        <div className="row">
          <b>{email.address}</b>
          <ActionButton
            className="small"
            label="Remove my address"
            action={() => unwrap(api.DELETE('/v1/me/email')).then(() => mutate())}
          >
            Remove
          </ActionButton>
        </div>
      )}
      {email?.pending && (
        <p className="notice" role="status">
          To confirm {email.pending}, open the link that was mailed to it.
        </p>
      )}
      <Form submit="Send a link" inline quiet onSubmit={give}>
        <Input
          label={email?.address ? 'Another address' : 'Your mail address'}
          name="address"
          type="email"
          required
          autoComplete="email"
        />
      </Form>
    </Section>
  );
}
