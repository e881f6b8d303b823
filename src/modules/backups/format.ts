import { z } from 'zod';

// A backup is gzipped lines of JSON: the header; the rows of each table, in the header's order; and
// a trailer with the SHA-256 of all the lines before it. A row lists its values as Postgres text.

export const BACKUP_FORMAT = 'makimono-backup';
export const BACKUP_VERSION = 1;
export const MAX_LINE_BYTES = 64 * 1024 * 1024;

const tableSchema = z.object({ name: z.string(), columns: z.array(z.string()).min(1), rows: z.int().min(0) });

export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  /** Of the program that wrote it. */
  release: z.string(),
  createdAt: z.iso.datetime(),
  /** The schema that the rows fit. */
  migrations: z.array(z.string()).min(1),
  tables: z.array(tableSchema),
});

export type Header = z.infer<typeof headerSchema>;
export type SavedTable = z.infer<typeof tableSchema>;

export function trailer(sha256: string): string {
  return JSON.stringify({ sha256 });
}

export function rowCount({ tables }: Pick<Header, 'tables'>): number {
  return tables.reduce((sum, { rows }) => sum + rows, 0);
}

/** Such as `3 games and 1 player`. */
export function contentsOf({ tables }: Header): string {
  const count = (table: string, noun: string): string => {
    const rows = tables.find(({ name }) => name === table)?.rows ?? 0;
    return `${rows} ${noun}${rows === 1 ? '' : 's'}`;
  };
  return `${count('game_secrets', 'game')} and ${count('players', 'player')}`;
}
