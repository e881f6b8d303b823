import { api, unwrap } from './client.js';
import type { Schemas } from './types.js';
import { type Fetched, ONCE, useFetched } from './use-fetched.js';

async function allDecks(after?: string): Promise<Schemas['DeckSummary'][]> {
  const { items, next } = await unwrap(api.GET('/v1/decks', { params: { query: { after } } }));
  return next === null ? items : [...items, ...(await allDecks(next))];
}

/** The shipped decks and the player's own. */
export function useDecks(): Fetched<Schemas['DeckSummary'][]> {
  return useFetched(['decks'], () => allDecks());
}

function isSheet({ name }: File): boolean {
  return /\.[ct]sv$/i.test(name);
}

export const DECK_FILES = '.json,.yaml,.yml,.txt,.csv,.tsv';

/** The file goes as it is, so that faults are reported with its own line numbers. */
export function uploadDeck(file: File): Promise<Schemas['Deck']> {
  const headers = { 'content-type': isSheet(file) ? 'text/csv' : 'application/yaml' };
  return unwrap(
    api.POST('/v1/decks', { headers, body: { name: '', cards: [] }, bodySerializer: () => file }),
  );
}

export function fetchDeck(id: string): Promise<Schemas['Deck']> {
  return unwrap(api.GET('/v1/decks/{id}', { params: { path: { id } } }));
}

export function useDeck(id: string): Fetched<Schemas['Deck']> {
  return useFetched(['deck', id], () => fetchDeck(id), ONCE);
}

export function deleteDeck(id: string): Promise<unknown> {
  return unwrap(api.DELETE('/v1/decks/{id}', { params: { path: { id } } }));
}
