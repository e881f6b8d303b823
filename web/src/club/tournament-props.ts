import type { Schemas } from '../api/types.js';

export interface TournamentProps {
  tournament: Schemas['Tournament'];
  /** From the link, for an open private one. */
  invite: string | undefined;
  isOrganiser: boolean;
}
