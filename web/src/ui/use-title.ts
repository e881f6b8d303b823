import { useEffect } from 'react';
import { waitingGames } from '../api/turns.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';

export function useTitle(page: string, isMyTurn = false): void {
  const waiting = useStore(waitingGames).length;
  const title = isMyTurn
    ? t('web.shell.titleOnTurn', { page })
    : waiting > 0
      ? t('web.shell.titleWaiting', { page, waiting })
      : t('web.shell.title', { page });
  useEffect(() => {
    document.title = title;
  }, [title]);
}
