import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { Loaded } from '../ui/failure.js';
import { Input } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';

export function Mentions(): ReactNode {
  const mentions = useFetched(['mentions'], () => unwrap(api.GET('/v1/me/mentions')));
  const [isSaved, setSaved] = useState(false);
  const save = async (entries: Entries): Promise<void> => {
    const body = {
      discordId: entries.code('discordId') || undefined,
      slackId: entries.code('slackId') || undefined,
    };
    await mentions.mutate(await unwrap(api.PUT('/v1/me/mentions', { body })));
    setSaved(true);
  };
  return (
    <details onChange={() => setSaved(false)}>
      <summary>{t('web.notices.mentions')}</summary>
      <Loaded from={mentions}>
        {({ discordId, slackId }) => (
          <Form submit={isSaved ? t('web.settings.saved') : t('web.settings.save')} quiet onSubmit={save}>
            <Input
              label={t('web.notices.discordId')}
              name="discordId"
              defaultValue={discordId ?? ''}
              inputMode="numeric"
            />
            <Input label={t('web.notices.slackId')} name="slackId" defaultValue={slackId ?? ''} />
          </Form>
        )}
      </Loaded>
    </details>
  );
}
