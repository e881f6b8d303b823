import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { t } from '../platform/words.js';
import { MailLink } from './mail-link.js';

async function confirm(code: string): Promise<string> {
  const { address } = await unwrap(api.POST('/v1/email-confirmations', { body: { code } }));
  return address ? t('web.account.confirmed', { address }) : t('web.account.confirmedUnnamed');
}

export function ConfirmPage(): ReactNode {
  const explanation = t('web.account.confirmWhy');
  return (
    <MailLink
      title={t('web.account.confirmTitle')}
      explanation={explanation}
      button={t('web.account.confirm')}
      act={confirm}
    />
  );
}
