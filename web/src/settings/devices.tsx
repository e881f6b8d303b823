import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { changeSession } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { dateAndTime } from '../platform/time.js';
import { t } from '../platform/words.js';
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
    <Section title={t('web.settings.device')}>
      <p className="muted">{t('web.settings.deviceHow')}</p>
      {pairing && (
        <>
          <QrCode
            text={`${location.origin}/sign-in${new URL(pairing.url).hash}`}
            label={t('web.settings.pairingQr')}
          />
          <CopyField label={t('web.settings.pairingCode')} value={pairing.code} />
          <small>{t('web.settings.pairingLasts', { until: dateAndTime(pairing.expiresAt) })}</small>
        </>
      )}
      <div className="row">
        <ActionButton action={async () => setPairing(await unwrap(api.POST('/v1/me/pairing-code')))}>
          {t('web.settings.getPairing')}
        </ActionButton>
        <ActionButton action={replaceRecoveryCode} warning={t('web.settings.recoveryWarning')}>
          {t('web.settings.replaceRecovery')}
        </ActionButton>
      </div>
    </Section>
  );
}
