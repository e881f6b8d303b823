import { Injectable } from '@nestjs/common';
import { ERASED_NAME, type PlayerNames } from '../../domain/match/names.js';
import { Database } from '../../infra/database/database.js';
import { FreshCache } from '../../infra/platform/fresh-cache.js';
import { shownName, toldApart } from './lookalikes.js';

@Injectable()
export class PlayerDirectory {
  private readonly names = new FreshCache((ids) => this.find(ids));

  constructor(private readonly database: Database) {}

  /** `distinctNames` at once. Undefined unless all of them were read a moment ago. */
  knownNames(playerIds: readonly string[]): PlayerNames | undefined {
    const now = performance.now();
    const names = playerIds.map((id) => this.names.peek(id, now));
    if (names.includes(undefined)) return undefined;
    return toldApart(playerIds, (id) => names[playerIds.indexOf(id)] ?? ERASED_NAME);
  }

  /** For players who are shown together, as those of one game are. */
  async distinctNames(playerIds: readonly string[]): Promise<PlayerNames> {
    return toldApart(playerIds, await this.namesOf(playerIds));
  }

  async namesOf(playerIds: readonly string[]): Promise<PlayerNames> {
    const found = [...new Set(playerIds)].map(async (id) => [id, await this.names.get(id)] as const);
    const names = new Map(await Promise.all(found));
    return (id) => names.get(id) ?? ERASED_NAME;
  }

  private async find(ids: string[]): Promise<Map<string, string>> {
    const rows = await this.database.prisma.player.findMany({
      select: { id: true, name: true },
      where: { id: { in: ids } },
    });
    const found = new Map(rows.map((row) => [row.id, shownName(row.id, row.name)]));
    return new Map(ids.map((id) => [id, found.get(id) ?? ERASED_NAME]));
  }
}
