import { type ReactNode, useState } from 'react';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { Loaded } from '../ui/failure.js';

interface Page<Item, Cursor> {
  items: Item[];
  next: Cursor | null;
}

interface PagedProps<Item, Cursor> {
  name: readonly unknown[];
  page: (after: Cursor | undefined) => Promise<Page<Item, Cursor>>;
  empty: string;
  children: (items: Item[]) => ReactNode;
}

/** A list that begins with one page, and grows by one at each press. */
export function Paged<Item, Cursor>({ name, page, empty, children }: PagedProps<Item, Cursor>): ReactNode {
  const [pages, setPages] = useState(1);
  const read = async (count: number, after?: Cursor): Promise<Page<Item, Cursor>> => {
    const first = await page(after);
    if (count === 1 || first.next === null) return first;
    const rest = await read(count - 1, first.next);
    return { items: [...first.items, ...rest.items], next: rest.next };
  };
  const list = useFetched([...name, pages], () => read(pages), { keepPreviousData: true });
  return (
    <Loaded from={list}>
      {({ items, next }) => (
        <>
          {items.length > 0 ? children(items) : <p className="muted">{empty}</p>}
          {next !== null && (
            <button className="small" onClick={() => setPages(pages + 1)}>
              {t('web.lobby.showMore')}
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}
