import type { ReactNode } from 'react';
import { changeSession, session } from '../api/session.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { CopyField } from '../ui/copy-field.js';
import { Section } from '../ui/section.js';

export function RecoveryNote(): ReactNode {
  const code = useStore(session)?.recoveryCode;
  if (!code) return null;
  return (
    <Section title={t('web.account.wayBack')}>
      <p className="muted">{t('web.account.noPassword')}</p>
      <CopyField label={t('web.account.recoveryCode')} value={code} />
      <button onClick={() => changeSession({ recoveryCode: undefined })}>{t('web.account.savedIt')}</button>
    </Section>
  );
}
