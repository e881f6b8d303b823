import type { Schemas } from '../api/types.js';

/** What the scopes let an app do, each to follow "It can". */
export function powersOf(scopes: readonly Schemas['AppScope'][]): string[] {
  const plays = scopes.includes('play');
  return [
    (plays || scopes.includes('read')) && 'see your games and their chat, your hand included',
    plays && 'create, join, play and resign games, and chat, as you',
    scopes.includes('notices') && 'have notices of your games sent where it chooses',
  ].filter((power) => power !== false);
}
