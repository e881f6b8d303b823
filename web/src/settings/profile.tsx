import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api, unwrap } from '../api/client.js';
import { changeSession, session } from '../api/session.js';
import { download } from '../platform/download.js';
import { t } from '../platform/words.js';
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
    <Section title={t('web.settings.name')}>
      <Form
        submit={isSaved ? t('web.settings.saved') : t('web.settings.save')}
        inline
        quiet
        onSubmit={rename}
      >
        <Input
          label={t('web.settings.nameShown')}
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
    <Section title={t('web.settings.account')}>
      <div className="row">
        <ActionButton action={downloadRecords}>{t('web.settings.download')}</ActionButton>
        <ActionButton
          action={() => leaveBy('/v1/me/tokens/current')}
          warning={t('web.settings.signOutWarning')}
        >
          {t('web.settings.signOut')}
        </ActionButton>
        <ActionButton action={() => leaveBy('/v1/me')} warning={t('web.settings.eraseWarning')}>
          {t('web.settings.erase')}
        </ActionButton>
      </div>
    </Section>
  );
}
