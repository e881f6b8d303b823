import { useEffect } from 'react';
import { waitingGames } from '../api/turns.js';
import { useStore } from '../platform/store.js';

export function useTitle(page: string, isMyTurn = false): void {
  const waiting = useStore(waitingGames).length;
  const lead = isMyTurn ? '● Your turn · ' : waiting > 0 ? `(${waiting}) ` : '';
  useEffect(() => {
    document.title = `${lead}${page} · Makimono`;
  }, [lead, page]);
}
