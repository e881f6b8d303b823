import { Injectable } from '@nestjs/common';
import type { PlayerNames } from '../match/names.js';
import { FreshCache } from '../platform/fresh-cache.js';
import { Database } from '../store/database.js';

/** What a player is called whose account has been erased. */
export const ERASED_NAME = 'Erased player';

@Injectable()
export class PlayerDirectory {
  private readonly names = new FreshCache((ids) => this.find(ids));

  constructor(private readonly database: Database) {}

  async namesOf(playerIds: readonly string[]): Promise<PlayerNames> {
    const names = new Map<string, string | undefined>();
    const unknown: string[] = [];
    const now = performance.now();
    for (const id of playerIds) {
      const name = this.names.peek(id, now);
      if (name === undefined) unknown.push(id);
      else names.set(id, name);
    }
    if (unknown.length > 0) {
      await Promise.all(unknown.map(async (id) => names.set(id, await this.names.get(id))));
    }
    return (id) => names.get(id) ?? ERASED_NAME;
  }

  private async find(ids: string[]): Promise<Map<string, string>> {
    const sql = 'SELECT id, name FROM players WHERE id = ANY($1::uuid[])';
    const rows = await this.database.query<{ id: string; name: string }>(sql, [ids]);
    const found = new Map(rows.map((row) => [row.id, row.name]));
    return new Map(ids.map((id) => [id, found.get(id) ?? ERASED_NAME]));
  }
}
