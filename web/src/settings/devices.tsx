import { type ReactNode, useState } from 'react';
import { otherDevices, useTokens } from '../account/use-me.js';
import { api, unwrap } from '../api/client.js';
import { changeSession } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { dateAndTime, useNow } from '../platform/time.js';
import { t } from '../platform/words.js';
import { ActionButton } from '../ui/action-button.js';
import { CopyField } from '../ui/copy-field.js';
import { Dialog } from '../ui/dialog.js';
import { QrCode } from '../ui/qr-code.js';
import { Section } from '../ui/section.js';

const LOOK_EVERY_MS = 3000;

interface Offer {
  readonly pairing: Schemas['PairingCode'];
  /** The tokens that there were before it. A device that comes after has used the code up. */
  readonly known: readonly string[];
}

async function makeOffer(): Promise<Offer> {
  const { items } = await unwrap(api.GET('/v1/me/tokens'));
  return { known: items.map(({ id }) => id), pairing: await unwrap(api.POST('/v1/me/pairing-code')) };
}

function Pairing({ offer: { pairing, known } }: { offer: Offer }): ReactNode {
  const [usedBy, setUsedBy] = useState<string>();
  const hasExpired = useNow(LOOK_EVERY_MS) > Date.parse(pairing.expiresAt);
  const tokens = useTokens(usedBy === undefined && !hasExpired, LOOK_EVERY_MS);
  const newcomer = otherDevices(tokens.data).find(({ id }) => !known.includes(id));
  if (newcomer && usedBy === undefined) setUsedBy(newcomer.name);
  if (usedBy !== undefined || hasExpired) {
    return (
      <p className="notice" role="status">
        {usedBy === undefined ? t('web.settings.pairingExpired') : t('web.settings.paired', { name: usedBy })}
      </p>
    );
  }
  return (
    <>
      <QrCode
        text={`${location.origin}/sign-in${new URL(pairing.url).hash}`}
        label={t('web.settings.pairingQr')}
      />
      <CopyField label={t('web.settings.pairingCode')} value={pairing.code} />
      <small>{t('web.settings.pairingLasts', { until: dateAndTime(pairing.expiresAt) })}</small>
    </>
  );
}

export function Devices(): ReactNode {
  const [offer, setOffer] = useState<Offer>();
  const [newCode, setNewCode] = useState<string>();
  const isOnlyDevice = otherDevices(useTokens().data).length === 0;
  const replaceCode = async (): Promise<void> => {
    const { recoveryCode } = await unwrap(api.POST('/v1/me/recovery-code'));
    // Where another device could replace it in turn, it is shown now and not kept.
    changeSession({ recoveryCode: isOnlyDevice ? recoveryCode : undefined });
    setNewCode(isOnlyDevice ? undefined : recoveryCode);
  };
  return (
    <Section title={t('web.settings.device')}>
      <p className="muted">{t('web.settings.deviceHow')}</p>
      {offer && <Pairing key={offer.pairing.code} offer={offer} />}
      <div className="row">
        <ActionButton action={async () => setOffer(await makeOffer())}>
          {t('web.settings.getPairing')}
        </ActionButton>
        <ActionButton action={replaceCode} warning={t('web.settings.recoveryWarning')}>
          {t('web.settings.replaceRecovery')}
        </ActionButton>
      </div>
      {newCode && (
        <Dialog title={t('web.account.wayBack')} onClose={() => setNewCode(undefined)}>
          <CopyField label={t('web.settings.newRecovery')} value={newCode} />
        </Dialog>
      )}
    </Section>
  );
}
