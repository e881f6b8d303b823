import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useLinkCode } from '../account/use-link-code.js';
import { api, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { useStore } from '../platform/store.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Sheet } from '../ui/sheet.js';
import { type Answer, Question } from './question.js';
import { SignInFirst } from './sign-in-first.js';

function Request({ linkCode, playerName }: { linkCode: string; playerName: string }): ReactNode {
  const [found, setFound] = useState<{ userCode: string; asked: Schemas['ConsentPreview'] }>();
  const [answer, setAnswer] = useState<Answer>();
  const find = async (entries: Entries): Promise<void> => {
    const body = { userCode: entries.text('code') };
    setFound({ ...body, asked: await unwrap(api.POST('/v1/me/consent-previews', { body })) });
  };
  if (!found) {
    return (
      <>
        {linkCode && <p>Check that this is the code that the app shows you.</p>}
        <Form submit="See what it asks" inline onSubmit={find}>
          <Input
            label="The app’s code"
            name="code"
            className="code"
            defaultValue={linkCode}
            required
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
          />
        </Form>
      </>
    );
  }
  const { userCode, asked } = found;
  if (answer) {
    return (
      <>
        <p className="notice" role="status">
          <bdi>{asked.name}</bdi> {answer.agreed ? 'is connected. You can go back to it.' : 'was refused.'}
        </p>
        <Link href="/settings">See your connected apps</Link>
      </>
    );
  }
  return (
    <Question request={{ userCode }} asked={asked} playerName={playerName} onAnswered={setAnswer}>
      Allow it only if you asked it for this code yourself, just now. If someone else sent you the code, it is
      they who would get in.
    </Question>
  );
}

/** The device grant's page. */
export function DevicePage(): ReactNode {
  const player = useStore(session);
  const linkCode = useLinkCode();
  return (
    <Sheet title="Connect an app">
      {player ? <Request key={linkCode} linkCode={linkCode} playerName={player.name} /> : <SignInFirst />}
    </Sheet>
  );
}
