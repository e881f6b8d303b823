import { Inject, Injectable } from '@nestjs/common';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../domain/time.js';
import type { Happening } from '../../domain/tournament/events.js';
import { fieldOf, roundOf } from '../../domain/tournament/rounds.js';
import { activePlayers, type Tournament, unscoredGames } from '../../domain/tournament/tournament.js';
import { Database } from '../../infra/database/database.js';
import { isPassing } from '../../infra/database/failures.js';
import { Background, type Job } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { KeyedQueue } from '../../infra/platform/keyed-queue.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { Rewinds } from '../../infra/uptime/rewinds.js';
import { DealSource } from '../games/deal-source.js';
import type { Commit } from '../games/game.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { PairingThread } from './pairing-thread.js';
import { TournamentGames } from './tournament-games.js';
import { TournamentStore } from './tournament-store.js';

/** A commit wakes its tournament at once. These looks find what a crash has kept from it, and accounts that are gone. */
const LOOK_EVERY_MS = { open: HOUR_MS, otherwise: MINUTE_MS };
const OPEN_FOR_MS = 90 * DAY_MS;
const DUE_IN_PASS = 100;
const NEWS = ['GameStarted', 'GameFinished', 'GameCancelled'];

/** Moves tournaments on. Every instance has one, and two that work on one tournament only race to the same appends. */
@Injectable()
export class TournamentRunner {
  private readonly job: Job;
  private readonly woken = new Set<string>();
  private readonly queue = new KeyedQueue({ perKey: 1000, total: 4000 });

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly store: TournamentStore,
    private readonly games: TournamentGames,
    private readonly pairing: PairingThread,
    private readonly deals: DealSource,
    private readonly directory: PlayerDirectory,
    @Inject(LOG) private readonly log: Log,
    background: Background,
    rewinds: Rewinds,
  ) {
    this.job = background.every('tournaments', 5 * SECOND_MS, () => this.pass());
    rewinds.add((tables, now) =>
      tables.tournament.updateMany({ where: { dueAt: { gt: now } }, data: { dueAt: now } }),
    );
  }

  committed({ game, events }: Commit): void {
    const { pairing } = game.state.terms;
    if (!pairing || !events.some(({ type }) => NEWS.includes(type))) return;
    this.woken.add(pairing.tournamentId);
    this.job.wake();
  }

  /** Does all that is due in it. What fails is left for the next look, so this never throws. */
  async advance(id: string): Promise<void> {
    try {
      await this.queue.run(id, async () => {
        for (let stored = await this.store.load(id); stored; stored = await this.store.load(id)) {
          const happenings = await this.next(stored.tournament);
          if (happenings.length === 0) return;
          await this.store.append(stored.tournament, happenings);
        }
      });
    } catch (error) {
      this.log[isPassing(error) ? 'warn' : 'error']({ tournamentId: id, error }, 'tournament not advanced');
    }
  }

  private async pass(): Promise<void> {
    const ids = new Set([...(await this.claimDue()), ...this.woken]);
    this.woken.clear();
    for (const id of ids) await this.advance(id);
    if (ids.size >= DUE_IN_PASS) this.job.wake();
  }

  private async claimDue(): Promise<string[]> {
    const [tournaments, now] = [this.database.prisma.tournament, this.clock.now()];
    const due = await tournaments.findMany({
      select: { id: true, status: true, dueAt: true },
      where: { dueAt: { lte: new Date(now) } },
      orderBy: { dueAt: 'asc' },
      take: DUE_IN_PASS,
    });
    const claimed: string[] = [];
    for (const { id, status, dueAt } of due) {
      const data = { dueAt: new Date(now + LOOK_EVERY_MS[status === 'open' ? status : 'otherwise']) };
      if ((await tournaments.updateMany({ where: { id, status, dueAt }, data })).count > 0) claimed.push(id);
    }
    return claimed;
  }

  /** Does what must come before the next events, and gives those. None if it has to wait, or is over. */
  private async next(tournament: Tournament): Promise<Happening[]> {
    const { id, status, terms, createdAt } = tournament;
    if (status === 'finished' || status === 'cancelled') {
      await this.games.cancelAll(tournament);
      await this.database.prisma.tournament.updateMany({ where: { id }, data: { dueAt: null } });
      return [];
    }
    const players = activePlayers(tournament);
    const present = await this.directory.present([terms.organiserId, ...players]);
    const isForsaken =
      !present.has(terms.organiserId) || this.clock.now() > Date.parse(createdAt) + OPEN_FOR_MS;
    if (status === 'open' && isForsaken) return [{ type: 'Cancelled', data: { by: 'server' } }];
    const gone = players.filter((player) => !present.has(player));
    if (status === 'open' || gone.length > 0)
      return gone.map((playerId) => ({ type: 'Withdrew', data: { playerId, reason: 'gone' } }));
    return this.nextInPlay(tournament);
  }

  private async nextInPlay(tournament: Tournament): Promise<Happening[]> {
    const { rounds, opened, length } = tournament;
    const unopened = rounds[opened];
    if (unopened) {
      await this.games.open(tournament, unopened);
      return [{ type: 'GamesOpened', data: { round: unopened.round } }];
    }
    if (unscoredGames(tournament).length > 0) {
      await this.games.takeOutThoseWhoLeft(tournament);
      return this.games.results(tournament);
    }
    if (rounds.length === length || activePlayers(tournament).length < 2)
      return [{ type: 'Finished', data: {} }];
    const draw = await this.pairing.draw(fieldOf(tournament));
    return [
      { type: 'RoundPaired', data: roundOf(tournament, draw, this.clock.now(), () => this.deals.gameId()) },
    ];
  }
}
