import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useUnsavedCode } from '../account/recovery-note.js';
import { useMe } from '../account/use-me.js';
import { api, unwrap } from '../api/client.js';
import { session, wasRevoked } from '../api/session.js';
import { download } from '../platform/download.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { CopyField } from '../ui/copy-field.js';
import { StoredInput } from '../ui/fields.js';
import { type Entries, Form } from '../ui/form.js';
import { Section } from '../ui/section.js';

export function Name({ name }: { name: string }): ReactNode {
  const me = useMe();
  const [savedAs, setSavedAs] = useState<string>();
  const rename = async (entries: Entries): Promise<void> => {
    const body = { name: entries.text('name') };
    // Sending an untouched name would undo a change on another device that this page has yet to hear of.
    const player = body.name === name ? undefined : await unwrap(api.PATCH('/v1/me', { body }));
    await me.mutate(player);
    setSavedAs(player?.name ?? name);
  };
  return (
    <Section title={t('web.settings.name')}>
      <Form
        submit={savedAs === name ? t('web.settings.saved') : t('web.settings.save')}
        inline
        quiet
        onSubmit={rename}
      >
        <StoredInput
          label={t('web.settings.nameShown')}
          name="name"
          stored={name}
          required
          onInput={() => setSavedAs(undefined)}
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
  const code = useUnsavedCode();
  const leaveBy = async (path: '/v1/me' | '/v1/me/tokens/current'): Promise<void> => {
    await unwrap(api.DELETE(path));
    session.set(null);
    // The end of the socket may have told of it first.
    wasRevoked.set(false);
    navigate('/');
  };
  return (
    <Section title={t('web.settings.account')}>
      <div className="row">
        <ActionButton action={downloadRecords}>{t('web.settings.download')}</ActionButton>
        <ActionButton
          action={() => leaveBy('/v1/me/tokens/current')}
          warning={t('web.settings.signOutWarning')}
          advice={code && <CopyField label={t('web.settings.unsavedCode')} value={code} />}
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
