import type { Api, Json, Player } from '../../support/api.js';
import { clockOf } from '../../support/clocks.js';
import type { TestServer } from '../../support/server.js';
import { DAY } from '../../support/test-clock.js';

export const BY_POST = clockOf(2 * DAY, DAY);

/** Every item of a list, over pages of a size that makes it take several. */
export async function all(api: Api, path: string, limit = 7): Promise<Json[]> {
  const items: Json[] = [];
  for (let after = ''; ;) {
    const page = await api.ok('GET', `${path}${path.includes('?') ? '&' : '?'}limit=${limit}${after}`);
    items.push(...page.items);
    if (page.next === null) return items;
    after = `&after=${page.next}`;
  }
}

/** A tournament that these players have entered. Its organiser does not play. */
export async function entered(server: TestServer, players: Player[], terms: Json = {}) {
  const organiser = await server.player('Organiser');
  const { id, invite } = await organiser.ok('POST', '/v1/tournaments', {
    name: 'Cup',
    ruleset: 'ninjan',
    seats: 2,
    format: 'swiss',
    clock: BY_POST,
    ...terms,
  });
  const path = `/v1/tournaments/${id}`;
  for (const player of players) await player.ok('POST', `${path}/entries`, { invite });
  const playerOf = (playerId: string) => players.find((player) => player.id === playerId)!;
  return {
    id: id as string,
    invite: invite as string,
    path,
    organiser,
    playerOf,
    start: () => organiser.ok('POST', `${path}/start`),
    view: () => organiser.ok('GET', path),
    games: (query = '') => all(organiser, `${path}/games${query}`),
    standings: () => all(organiser, `${path}/standings`),
    history: () => all(organiser, `${path}/events`, 50),
    /** All come to the game, and then all but the first of `order` resign, the last one first. */
    async decide({ id: gameId, reserved }: Json, order: string[] = reserved) {
      for (const playerId of reserved) await playerOf(playerId).join({ id: gameId });
      for (const playerId of order.slice(1).reverse()) await playerOf(playerId).resign(gameId);
    },
  };
}
