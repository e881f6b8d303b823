import { z } from 'zod';
import { IdField, IntegerField } from './fields.js';

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;

export interface Page<Item, Cursor = string> {
  items: Item[];
  next: Cursor | null;
}

export class PageSizeQuery {
  @IntegerField({
    description: `The most items in a page; ${DEFAULT_PAGE_SIZE} if left out.`,
    min: 1,
    max: MAX_PAGE_SIZE,
    optional: true,
    inQuery: true,
  })
  limit = DEFAULT_PAGE_SIZE;
}

export class PageQuery extends PageSizeQuery {
  @IdField({ description: 'The `next` of the page before.', optional: true })
  after?: string;
}

export function pageSchema(id: string, item: z.ZodType, cursor: z.ZodType = z.string()): z.ZodType {
  const next = cursor.nullable().describe('Pass it as `after` for the next page; null on the last.');
  return z.object({ items: z.array(item), next }).meta({ id });
}

/** Makes a page of rows that were fetched with `limit + 1`: the extra one shows that more follow. */
export function pageOf<Item, Cursor>(
  rows: readonly Item[],
  limit: number,
  cursorOf: (item: Item) => Cursor,
): Page<Item, Cursor> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, next: rows.length > limit && last !== undefined ? cursorOf(last) : null };
}
