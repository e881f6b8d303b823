import { withFirstSeat } from '../match/first-seat.js';
import type { Terms } from '../match/terms.js';
import { at } from '../rules/lists.js';
import { DAY_MS, HOUR_MS, isoTime } from '../time.js';
import type { PairedGame, Round, TournamentTerms } from './events.js';
import type { Draw, Field } from './pairing/field.js';
import { standingsOf } from './standings.js';
import { activePlayers, type Tournament } from './tournament.js';

const FEWEST_SWISS_ROUNDS = 3;

/** Unless the organiser has said: enough rounds to leave one player unbeaten at tables of two. */
export function lengthOf({ format, rounds }: TournamentTerms, players: number): number {
  if (format === 'round-robin') return 1;
  return rounds ?? Math.min(players - 1, Math.max(FEWEST_SWISS_ROUNDS, Math.ceil(Math.log2(players))));
}

/** All that pairing the next round depends on. Players are numbered as `activePlayers` lists them. */
export function fieldOf(tournament: Tournament): Field {
  const { id, terms, rounds } = tournament;
  const players = activePlayers(tournament);
  const numbers = new Map(players.map((player, number) => [player, number]));
  const standings = new Map(standingsOf(tournament).map((row) => [row.playerId, row]));
  return {
    format: terms.format,
    seats: terms.game.seats,
    seed: `${id} ${rounds.length}`,
    points: players.map((player) => standings.get(player)?.points ?? 0),
    byes: players.map((player) => standings.get(player)?.byes ?? 0),
    played: rounds.flatMap(({ games }) =>
      games.map((game) => game.players.map((player) => numbers.get(player) ?? null)),
    ),
  };
}

export function roundOf(
  tournament: Tournament,
  { tables, bye }: Draw,
  now: number,
  newGameId: () => string,
): Round {
  const players = activePlayers(tournament);
  const { joinHours, roundDays } = tournament.terms;
  const finishBy = roundDays === null ? Infinity : now + roundDays * DAY_MS;
  return {
    round: tournament.rounds.length + 1,
    joinBy: isoTime(Math.min(now + joinHours * HOUR_MS, finishBy)),
    finishBy: roundDays === null ? null : isoTime(finishBy),
    bye: bye === null ? null : at(players, bye),
    games: tables.map((table) => ({ id: newGameId(), players: table.map((number) => at(players, number)) })),
  };
}

/** Seat 0 begins, in a game where anybody does, so that sharing out that seat shares out the first turn. */
export function termsOfGame(
  { id, terms }: Tournament,
  { round, joinBy, finishBy }: Round,
  { players }: PairedGame,
): Terms {
  const pairing = { tournamentId: id, organiserId: terms.organiserId, round, joinBy, finishBy };
  return { ...withFirstSeat(terms.game, 0), seats: players.length, reserved: players, pairing };
}
