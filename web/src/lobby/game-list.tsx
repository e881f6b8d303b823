import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { useFetched } from '../api/use-fetched.js';
import { t } from '../platform/words.js';
import { Failure } from '../ui/failure.js';
import { Section } from '../ui/section.js';
import { GameRow } from './game-row.js';

const PAGE_SIZE = 6;

interface Source {
  of: 'me' | 'all';
  query: { status?: Schemas['GameStatus']; waiting?: boolean; left?: boolean; order?: Schemas['GameOrder'] };
}

async function fetchPages(
  { of, query }: Source,
  pages: number,
  after?: string,
): Promise<Schemas['GamePage']> {
  const params = { query: { ...query, after, limit: PAGE_SIZE } };
  const page = await unwrap(
    of === 'me' ? api.GET('/v1/me/games', { params }) : api.GET('/v1/games', { params }),
  );
  if (pages === 1 || page.next === null) return page;
  const rest = await fetchPages({ of, query }, pages - 1, page.next);
  return { items: [...page.items, ...rest.items], next: rest.next };
}

interface GameListProps extends Source {
  title: string;
  /** Without it, an empty list is not shown. */
  empty?: string;
}

export function GameList({ title, empty, ...source }: GameListProps): ReactNode {
  const [pages, setPages] = useState(1);
  const { data, error } = useFetched(['games', source, pages], () => fetchPages(source, pages), {
    keepPreviousData: true,
  });
  if (!data?.items.length && !empty && !error) return null;
  return (
    <Section title={title}>
      <Failure error={error} />
      {data?.items.length === 0 && <p className="muted">{empty}</p>}
      {data && data.items.length > 0 && (
        <ul className="games">
          {data.items.map((game) => (
            <GameRow key={game.id} game={game} isMine={source.of === 'me'} />
          ))}
        </ul>
      )}
      {data?.next && (
        <button className="small" onClick={() => setPages(pages + 1)}>
          {t('web.lobby.showMore')}
        </button>
      )}
    </Section>
  );
}
