import type { ReactNode } from 'react';
import { changeSession, session } from '../api/session.js';
import { useStore } from '../platform/store.js';
import { CopyField } from '../ui/copy-field.js';
import { Section } from '../ui/section.js';

export function RecoveryNote(): ReactNode {
  const code = useStore(session)?.recoveryCode;
  if (!code) return null;
  return (
    <Section title="Keep your way back">
      <p className="muted">
        There is no password. If this browser forgets you, this code gets your games back.
      </p>
      <CopyField label="Recovery code" value={code} />
      <button onClick={() => changeSession({ recoveryCode: undefined })}>I have saved it</button>
    </Section>
  );
}
