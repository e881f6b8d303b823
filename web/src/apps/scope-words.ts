import type { Schemas } from '../api/types.js';
import { t } from '../platform/words.js';

/** What the scopes let an app do, each to follow "It can". */
export function powersOf(scopes: readonly Schemas['AppScope'][]): string[] {
  const plays = scopes.includes('play');
  return [
    (plays || scopes.includes('read')) && t('web.apps.canRead'),
    plays && t('web.apps.canPlay'),
    scopes.includes('notices') && t('web.apps.canNotify'),
  ].filter((power) => power !== false);
}
