// Generated from catalogues/en/club.ts by `npm run messages`.
import type { Choice, Words } from '../text.js';

export interface ClubParameters {
  'tournament.withPoints': { player: Words; points: number };
  'tournament.created': { organiser: Words };
  'tournament.entered': { player: Words };
  'tournament.withdrew': { player: Words; reason: Choice };
  'tournament.started': undefined;
  'tournament.paired': { round: number };
  'tournament.pairedWithBye': { round: number; player: Words };
  'tournament.opened': { round: number };
  'tournament.scored': { round: number; scores: Words };
  'tournament.void': { round: number; scores: Words };
  'tournament.ruled': { round: number; scores: Words; reason: Words };
  'tournament.finished': undefined;
  'tournament.cancelled': { by: Choice };
}
