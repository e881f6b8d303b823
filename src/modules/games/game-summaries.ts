import type { Tables } from '../../infra/database/database.js';
import type { Prisma } from '../../infra/database/generated/client.js';
import type { Summary } from './projections/games-projection.js';

/** A game as its read model has it. */
export interface Summarised {
  readonly gameId: string;
  readonly ruleset: string;
  readonly visibility: string;
  readonly status: string;
  readonly endedAt: Date | null;
  readonly summary: Summary;
}

const SELECT = { gameId: true, ruleset: true, visibility: true, status: true, endedAt: true, summary: true };

/** Oldest first. */
export async function findSummaries(
  tables: Tables,
  where: Prisma.GameWhereInput,
  take?: number,
): Promise<Summarised[]> {
  return (await tables.game.findMany({
    select: SELECT,
    where,
    orderBy: { gameId: 'asc' },
    take,
  })) as unknown as Summarised[];
}

export function among(gameIds: readonly string[]): Prisma.GameWhereInput {
  return { gameId: { in: [...gameIds] } };
}

export function seatedIn({ seats }: Summary): string[] {
  return seats.flatMap(({ playerId }) => playerId ?? []);
}
