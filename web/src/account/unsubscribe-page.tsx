import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { t } from '../platform/words.js';
import { MailLink } from './mail-link.js';

async function unsubscribe(code: string): Promise<string> {
  await unwrap(api.POST('/v1/unsubscriptions/{code}', { params: { path: { code } } }));
  return t('web.account.unsubscribed');
}

export function UnsubscribePage(): ReactNode {
  const explanation = t('web.account.gamesGoOn');
  return (
    <MailLink
      title={t('web.account.unsubscribeTitle')}
      explanation={explanation}
      button={t('web.account.unsubscribe')}
      act={unsubscribe}
    />
  );
}
