import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api, unwrap } from '../api/client.js';
import { changeSession, session } from '../api/session.js';
import { download } from '../platform/download.js';
import { ActionButton } from '../ui/action-button.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Section } from '../ui/section.js';

export function Name({ name }: { name: string }): ReactNode {
  const [isSaved, setSaved] = useState(false);
  const rename = async (entries: Entries): Promise<void> => {
    const player = await unwrap(api.PATCH('/v1/me', { body: { name: entries.text('name') } }));
    changeSession({ name: player.name });
    setSaved(true);
  };
  return (
    <Section title="Name">
      <Form submit={isSaved ? 'Saved' : 'Save'} inline quiet onSubmit={rename}>
        <Input
          label="Shown to other players"
          name="name"
          defaultValue={name}
          required
          onChange={() => setSaved(false)}
        />
      </Form>
    </Section>
  );
}

async function downloadRecords(): Promise<void> {
  const records = await unwrap(api.GET('/v1/me/records', { parseAs: 'blob' }));
  download('records.ndjson', new Blob([records]));
}

export function Leaving(): ReactNode {
  const [, navigate] = useLocation();
  const leaveBy = async (path: '/v1/me' | '/v1/me/tokens/current'): Promise<void> => {
    await unwrap(api.DELETE(path));
    session.set(null);
    navigate('/');
  };
  return (
    <Section title="Your account">
      <div className="row">
        <ActionButton action={downloadRecords}>Download my records</ActionButton>
        <ActionButton
          action={() => leaveBy('/v1/me/tokens/current')}
          warning="To get back in, you will need your recovery code, a confirmed mail address or another device that is signed in."
        >
          Sign out
        </ActionButton>
        <ActionButton
          action={() => leaveBy('/v1/me')}
          warning="This cannot be undone. Your running games are resigned, and your name, address, tokens and chat are deleted."
        >
          Erase my account
        </ActionButton>
      </div>
    </Section>
  );
}
