import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { cache } from '../api/cache.js';
import { client } from '../api/client.js';
import { LOOK_AGAIN_MS } from '../api/use-fetched.js';
import { holdsStreams } from '../platform/front-tab.js';
import { useStore } from '../platform/store.js';
import { LiveGame } from './live-game.js';

/** Follows one game for as long as its caller is shown. */
export function useLiveGame(id: string, invite?: string): LiveGame {
  const [game] = useState(() => new LiveGame(id, invite));
  // A table that was left would offer old moves when it is opened again, so its entry goes with it.
  useQuery({ queryKey: game.key, queryFn: skipToken, gcTime: 0, structuralSharing: false }, cache);
  // A change of name is no event, so the stream does not tell of it.
  useQuery(
    {
      queryKey: [...game.key, 'names'],
      queryFn: async () => {
        await game.accept(await client.getGame(id, { invite }));
        return null;
      },
      initialData: null,
      refetchOnMount: false,
      refetchInterval: LOOK_AGAIN_MS,
    },
    cache,
  );
  const streaming = useStore(holdsStreams);
  useEffect(() => {
    if (streaming) game.follow();
    return () => game.stop();
  }, [game, streaming]);
  return game;
}
