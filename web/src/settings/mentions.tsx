import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { Loaded } from '../ui/failure.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';

export function Mentions(): ReactNode {
  const mentions = useFetched(['mentions'], () => unwrap(api.GET('/v1/me/mentions')));
  const [isSaved, setSaved] = useState(false);
  const save = async (entries: Entries): Promise<void> => {
    const body = {
      discordId: entries.text('discordId') || undefined,
      slackId: entries.text('slackId') || undefined,
    };
    await mentions.mutate(await unwrap(api.PUT('/v1/me/mentions', { body })));
    setSaved(true);
  };
  return (
    <details onChange={() => setSaved(false)}>
      <summary>Ping me in a group’s chat</summary>
      <Loaded from={mentions}>
        {({ discordId, slackId }) => (
          <Form submit={isSaved ? 'Saved' : 'Save'} quiet onSubmit={save}>
            <Input
              label="Discord user id"
              name="discordId"
              defaultValue={discordId ?? ''}
              inputMode="numeric"
            />
            <Input label="Slack member id" name="slackId" defaultValue={slackId ?? ''} />
          </Form>
        )}
      </Loaded>
    </details>
  );
}
