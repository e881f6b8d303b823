import type { ClockTerms, Penalty } from '../../src/domain/match/terms.js';
import type { Api, Json, Player } from './api.js';

export function clockOf(
  start: number,
  increment = 0,
  onTimeout: Penalty = 'autoplay',
  cap = start,
): ClockTerms {
  return {
    startSeconds: start / 1000,
    incrementSeconds: increment / 1000,
    capSeconds: cap / 1000,
    onTimeout,
  };
}

/** The data of the game's events of this type. */
export async function dataOf(api: Api, gameId: string, type: string): Promise<Json[]> {
  return (await api.events(gameId)).filter((event) => event.type === type).map((event) => event.data);
}

export async function moveFirst(player: Player, gameId: string) {
  return player.move(gameId, (await player.view(gameId)).legalMoves[0]);
}

/** Why the ended game's record fails its audit; null if it passes. */
export async function auditFailure(api: Api, gameId: string) {
  const record = await api.ok('GET', `/v1/games/${gameId}/record`);
  return (await api.ok('POST', '/v1/audits', record)).failure;
}
