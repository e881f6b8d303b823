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

/** Where the screen is often shown to others, as at a table, it is `folded`. */
export function RecoveryNote({ folded = false }: { folded?: boolean }): ReactNode {
  const code = useUnsavedCode();
  if (!code) return null;
  const note = (
    <>
      <p className="muted">{t('web.account.noPassword')}</p>
      <CopyField label={t('web.account.recoveryCode')} value={code} />
      <button onClick={() => changeSession({ recoveryCode: undefined })}>{t('web.account.savedIt')}</button>
    </>
  );
  if (!folded) return <Section title={t('web.account.wayBack')}>{note}</Section>;
  return (
    <details className="notice">
      <summary>{t('web.account.saveCode')}</summary>
      <div className="stack">{note}</div>
    </details>
  );
}
