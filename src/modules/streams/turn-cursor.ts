import { hash } from 'node:crypto';
import { MARK_LENGTH, MAX_MARKS, type Turn } from './streams.dto.js';

// No sequence runs across games, so a cursor names the open turns that its reader has been told of, and any
// instance can resume from it. The full form has a mark for each. The short form is a digest of the first few.

const SHORT = '~';

export function markOf({ gameId, n }: Pick<Turn, 'gameId' | 'n'>): string {
  return hash('sha256', `${gameId} ${n}`, 'base64url').slice(0, MARK_LENGTH);
}

export function fullCursor(marks: readonly string[]): string {
  return marks.slice(-MAX_MARKS).join('');
}

/** For each of the open turns, in their order, the cursor of it and all before it. */
export function shortCursors(marks: readonly string[]): string[] {
  let cursor = '';
  return marks.map(
    (mark) => (cursor = SHORT + hash('sha256', cursor + mark, 'base64url').slice(0, 2 * MARK_LENGTH)),
  );
}

/** The marks that a cursor names. A short one names none once any of its turns is over, so the rest are told again. */
export function marksIn(cursor: string, open: readonly string[]): string[] {
  if (cursor.startsWith(SHORT)) return open.slice(0, shortCursors(open).indexOf(cursor) + 1);
  return cursor.match(new RegExp(`.{${MARK_LENGTH}}`, 'g')) ?? [];
}
