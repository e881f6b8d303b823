import { Injectable } from '@nestjs/common';
import { requirePlayable } from '../../domain/match/decide/create.js';
import { withFirstSeat } from '../../domain/match/first-seat.js';
import { rulesetOf } from '../../domain/match/state.js';
import { termsFaults } from '../../domain/match/terms-faults.js';
import { matchVersions } from '../../domain/match/versions.js';
import { say } from '../../domain/messages/message.js';
import { DAY_MS } from '../../domain/time.js';
import { type Happening, MAX_PLAYERS, type TournamentTerms } from '../../domain/tournament/events.js';
import { lengthOf } from '../../domain/tournament/rounds.js';
import { activePlayers, type Tournament } from '../../domain/tournament/tournament.js';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import { invalidRequest, Problem } from '../../infra/http/problem.js';
import { sameSecret } from '../../infra/platform/secrets.js';
import { NewTerms } from '../games/new-terms.js';
import { type Allowance, Allowances } from '../players/allowances.js';
import { withCaller } from '../players/player-lock.js';
import { requireNotOver, requireOpen, requireOrganiser, requireVisible } from './tournament-access.js';
import { TournamentRunner } from './tournament-runner.js';
import { TournamentStore } from './tournament-store.js';
import { type CreateTournament, DEFAULT_JOIN_HOURS, type MakeRuling } from './tournaments.dto.js';

const MAX_ORGANISED = 20;
const MAX_RULINGS = 200;
/** Bounds the events of a tournament that people keep entering and leaving. */
const MAX_EVENTS_WHILE_OPEN = 5000;
const TOURNAMENTS: Allowance = { of: say('counted.tournaments'), limit: 50, windowMs: DAY_MS };

/** What people ask of a tournament. Each is safe to repeat, and has its consequences before it is answered. */
@Injectable()
export class TournamentsService {
  constructor(
    private readonly database: Database,
    private readonly store: TournamentStore,
    private readonly runner: TournamentRunner,
    private readonly newTerms: NewTerms,
    private readonly allowances: Allowances,
  ) {}

  async create(id: string, { playerId }: Caller, request: CreateTournament): Promise<void> {
    const terms = await this.termsFrom(playerId, request);
    await this.allowances.spend(TOURNAMENTS, playerId);
    await withCaller(this.database, playerId, async (tables) => {
      const unended = { organiserId: playerId, status: { in: ['open', 'running'] }, id: { not: id } };
      if ((await tables.tournament.count({ where: unended })) >= MAX_ORGANISED) {
        throw new Problem('too-many-tournaments', say('limit.tournaments', { max: MAX_ORGANISED }));
      }
      await this.store.create(tables, id, terms);
    });
  }

  enter(id: string, caller: Caller, given: string | null | undefined): Promise<void> {
    const { playerId } = caller;
    return this.store.change(id, (stored) => {
      const { tournament, invite } = requireVisible(stored, caller, given);
      const { terms, entrants, version } = tournament;
      if (entrants.get(playerId) === null) return [];
      requireOpen(tournament);
      const isWelcome =
        terms.game.visibility === 'public' ||
        terms.organiserId === playerId ||
        sameSecret(given ?? undefined, invite);
      if (!isWelcome) throw new Problem('invite-required', say('denied.noTournamentInvite'));
      if (entrants.has(playerId)) throw new Problem('removed-by-host', say('denied.removedByOrganiser'));
      const max = MAX_PLAYERS[terms.format];
      if (activePlayers(tournament).length >= max)
        throw new Problem('tournament-full', say('limit.entrants', { max }));
      if (version >= MAX_EVENTS_WHILE_OPEN) throw new Problem('too-many-changes', say('limit.entries'));
      return [{ type: 'Entered', data: { playerId } }];
    });
  }

  withdraw(id: string, caller: Caller, playerId: string): Promise<void> {
    return this.act(id, caller, (tournament) => {
      const isOwn = playerId === caller.playerId;
      if (!isOwn) requireOrganiser(tournament, caller);
      if (tournament.entrants.get(playerId) !== null) return [];
      requireNotOver(tournament);
      return [{ type: 'Withdrew', data: { playerId, reason: isOwn ? 'withdrew' : 'removed' } }];
    });
  }

  async start(id: string, caller: Caller): Promise<void> {
    requireOrganiser(requireVisible(await this.store.load(id), caller).tournament, caller);
    // Accounts that are gone must not be counted.
    await this.runner.advance(id);
    await this.act(id, caller, (tournament) => {
      requireNotOver(tournament);
      if (tournament.status === 'running') return [];
      const players = activePlayers(tournament).length;
      if (players < 2) throw new Problem('too-few-players', say('denied.tooFewEntrants'));
      return [{ type: 'Started', data: { rounds: lengthOf(tournament.terms, players) } }];
    });
  }

  cancel(id: string, caller: Caller): Promise<void> {
    return this.act(id, caller, (tournament) => {
      requireOrganiser(tournament, caller);
      if (tournament.status === 'cancelled') return [];
      requireNotOver(tournament);
      return [{ type: 'Cancelled', data: { by: 'organiser' } }];
    });
  }

  async rule(id: string, caller: Caller, { gameId, points, reason }: MakeRuling): Promise<void> {
    requireOrganiser(requireVisible(await this.store.load(id), caller).tournament, caller);
    // The game may have ended a moment ago.
    await this.runner.advance(id);
    await this.act(id, caller, ({ games, rulings }) => {
      const game = games.get(gameId);
      if (!game) throw new Problem('game-not-found', say('lookup.gameOfTournament'));
      if (!game.earned) throw new Problem('game-in-progress', say('denied.earlyRuling'));
      if (points.length !== game.players.length) {
        throw invalidRequest([
          { pointer: '/points', detail: say('input.pointsBySeat', { count: game.players.length }) },
        ]);
      }
      if (game.ruling?.reason === reason && game.ruling.points.join() === points.join()) return [];
      if (rulings >= MAX_RULINGS)
        throw new Problem('too-many-changes', say('limit.rulings', { max: MAX_RULINGS }));
      return [{ type: 'RulingMade', data: { gameId, points, reason } }];
    });
  }

  private async act(
    id: string,
    caller: Caller,
    decide: (tournament: Tournament) => Happening[],
  ): Promise<void> {
    await this.store.change(id, (stored) => decide(requireVisible(stored, caller).tournament));
    await this.runner.advance(id);
  }

  private async termsFrom(organiserId: string, request: CreateTournament): Promise<TournamentTerms> {
    const { name, format, ruleset, seats, clock, options, rated, holidays, visibility } = request;
    const rounds = request.rounds ?? null;
    if (format === 'round-robin' && (rounds ?? 1) !== 1)
      throw invalidRequest([{ pointer: '/rounds', detail: say('input.roundRobinRounds') }]);
    const asked = {
      ruleset,
      seats,
      clock,
      options,
      rated,
      holidays,
      visibility,
      matchVersion: matchVersions.length,
    };
    const game = withFirstSeat(await this.newTerms.from(asked), null);
    // Short tables must be playable too.
    for (let size = seats; size >= rulesetOf({ terms: game }).seats.min; size--)
      requirePlayable(termsFaults({ ...game, seats: size }));
    return {
      name,
      organiserId,
      format,
      rounds,
      joinHours: request.joinHours ?? DEFAULT_JOIN_HOURS,
      roundDays: request.roundDays ?? null,
      game,
    };
  }
}
