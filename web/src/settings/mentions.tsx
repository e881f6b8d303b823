import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { Loaded } from '../ui/failure.js';
import { StoredInput } from '../ui/fields.js';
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
            <StoredInput
              label={t('web.notices.discordId')}
              name="discordId"
              stored={discordId ?? ''}
              inputMode="numeric"
            />
            <StoredInput label={t('web.notices.slackId')} name="slackId" stored={slackId ?? ''} />
          </Form>
        )}
      </Loaded>
    </details>
  );
}
