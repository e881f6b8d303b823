import type { ReactNode } from 'react';
import { t } from '../platform/words.js';

export function Credit(): ReactNode {
  return <p>{t('web.shell.credit')}</p>;
}
