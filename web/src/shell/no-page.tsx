import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../platform/words.js';
import { Sheet } from '../ui/sheet.js';

export function NoPage(): ReactNode {
  return (
    <Sheet title={t('web.shell.noPage')}>
      <p>{t('web.shell.checkLink')}</p>
      <Link href="/" className="button primary">
        {t('web.account.toGames')}
      </Link>
    </Sheet>
  );
}
