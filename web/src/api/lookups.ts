import { api, unwrap } from './client.js';
import type { Card, Schemas } from './types.js';
import { ONCE, useFetched } from './use-fetched.js';

export function useServer(): Schemas['Server'] | undefined {
  return useFetched(['server'], () => unwrap(api.GET('/v1/server')), ONCE).data;
}

export function useCards(id: string, invite: string | undefined): readonly Card[] | undefined {
  const params = { path: { id }, query: { invite } };
  return useFetched(['cards', id], () => unwrap(api.GET('/v1/games/{id}/cards', { params })), ONCE).data
    ?.items;
}
