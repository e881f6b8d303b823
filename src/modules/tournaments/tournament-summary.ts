import { activePlayers, type Tournament } from '../../domain/tournament/tournament.js';
import type { ShownTournament } from './tournaments.dto.js';

/** What is shown of a tournament to everybody alike, and so what lists store. */
export type TournamentSummary = Omit<ShownTournament, 'organiserName' | 'invite' | 'entered'>;

export function summaryOf(tournament: Tournament): TournamentSummary {
  const { id, status, version, createdAt, length, rounds } = tournament;
  const { name, organiserId, format, joinHours, roundDays, game } = tournament.terms;
  const { ruleset, seats, options, clock, visibility, rated = false, holidays = true } = game;
  const { joinBy = null, finishBy = null } = (status === 'running' && rounds.at(-1)) || {};
  return {
    id,
    name,
    organiserId,
    status,
    version,
    createdAt,
    format,
    ruleset,
    seats,
    options,
    clock,
    visibility,
    rated,
    holidays,
    joinHours,
    roundDays,
    joinBy,
    finishBy,
    rounds: format === 'round-robin' ? 1 : length,
    round: rounds.length,
    players: activePlayers(tournament).length,
  };
}
