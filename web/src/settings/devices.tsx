import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { changeSession } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { dateAndTime } from '../platform/time.js';
import { ActionButton } from '../ui/action-button.js';
import { CopyField } from '../ui/copy-field.js';
import { QrCode } from '../ui/qr-code.js';
import { Section } from '../ui/section.js';

async function replaceRecoveryCode(): Promise<void> {
  changeSession(await unwrap(api.POST('/v1/me/recovery-code')));
}

export function Devices(): ReactNode {
  const [pairing, setPairing] = useState<Schemas['PairingCode']>();
  return (
    <Section title="Another device">
      <p className="muted">Scan a pairing code there, or type it on the sign-in page.</p>
      {pairing && (
        <>
          <QrCode
            text={`${location.origin}/sign-in${new URL(pairing.url).hash}`}
            label="A sign-in link as a QR code"
          />
          <CopyField label="Pairing code" value={pairing.code} />
          <small>It works once, until {dateAndTime(pairing.expiresAt)}.</small>
        </>
      )}
      <div className="row">
        <ActionButton action={async () => setPairing(await unwrap(api.POST('/v1/me/pairing-code')))}>
          Get a pairing code
        </ActionButton>
        <ActionButton action={replaceRecoveryCode} warning="The old one stops working.">
          Replace my recovery code
        </ActionButton>
      </div>
    </Section>
  );
}
