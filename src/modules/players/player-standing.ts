import type { Tables } from '../../infra/database/database.js';

// Bans and erasure as far as the players' own tables go. Each runs in the transaction of a larger change.

export async function banPlayer(tables: Tables, id: string, bannedAt: Date): Promise<void> {
  await tables.player.updateMany({ where: { id }, data: { bannedAt } });
  await tables.token.deleteMany({ where: { playerId: id } });
}

export async function unbanPlayer(tables: Tables, id: string): Promise<void> {
  await tables.player.updateMany({ where: { id }, data: { bannedAt: null } });
}

/** All that refers to the player goes with the row. */
export async function deletePlayer(tables: Tables, id: string): Promise<void> {
  await tables.player.deleteMany({ where: { id } });
}
