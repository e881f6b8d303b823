import { type ReactNode, useEffect } from 'react';
import { changeSession, session } from '../api/session.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { CopyField } from '../ui/copy-field.js';
import { Section } from '../ui/section.js';
import { otherDevices, useTokens } from './use-me.js';

/** The code that the player has yet to save. Another device can replace it unseen, so it goes once there is one. */
export function useUnsavedCode(): string | undefined {
  const code = useStore(session)?.recoveryCode;
  const isInDoubt = otherDevices(useTokens(code !== undefined).data).length > 0;
  useEffect(() => {
    if (isInDoubt) changeSession({ recoveryCode: undefined });
  }, [isInDoubt]);
  return isInDoubt ? undefined : code;
}

export function RecoveryNote(): ReactNode {
  const code = useUnsavedCode();
  if (!code) return null;
  return (
    <Section title={t('web.account.wayBack')}>
      <p className="muted">{t('web.account.noPassword')}</p>
      <CopyField label={t('web.account.recoveryCode')} value={code} />
      <button onClick={() => changeSession({ recoveryCode: undefined })}>{t('web.account.savedIt')}</button>
    </Section>
  );
}
