import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { sameJson } from '../../domain/json.js';
import { isoTime } from '../../domain/time.js';
import type { Happening, TournamentEvent, TournamentTerms } from '../../domain/tournament/events.js';
import { after, foldTournament, type Tournament } from '../../domain/tournament/tournament.js';
import { Database, type Tables } from '../../infra/database/database.js';
import type { Prisma } from '../../infra/database/generated/client.js';
import { Clock } from '../../infra/platform/clock.js';
import { KeyedQueue } from '../../infra/platform/keyed-queue.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { randomSecret } from '../../infra/platform/secrets.js';
import { estimatedBytes } from '../games/game-weight.js';
import type { Stored } from './tournament-access.js';
import { summaryOf } from './tournament-summary.js';

const CACHE_BYTES = 16 * 1024 * 1024;
const BYTES_PER_EVENT = 600;
const MAX_ATTEMPTS = 100;

/** It runs in the transaction of the events, and may use nothing but `tables`. */
export type Listener = (
  tables: Tables,
  tournament: Tournament,
  events: readonly TournamentEvent[],
) => Promise<void>;

function rowsOf(
  tournamentId: string,
  events: readonly TournamentEvent[],
): Prisma.TournamentEventCreateManyInput[] {
  return events.map(({ seq, at, type, data }) => ({
    tournamentId,
    seq,
    at,
    type,
    data: data as Prisma.InputJsonObject,
  }));
}

function columnsOf(tournament: Tournament): {
  status: string;
  version: number;
  summary: Prisma.InputJsonObject;
} {
  return {
    status: tournament.status,
    version: tournament.version,
    summary: summaryOf(tournament),
  };
}

/** Tournaments' events. An append names the version that it follows, so each thing happens once on any instances. */
@Injectable()
export class TournamentStore {
  private readonly listeners: Listener[] = [];
  private readonly queue = new KeyedQueue({ perKey: 1000, total: 4000 });
  private readonly cache = new LRUCache<string, Stored & { last: TournamentEvent | undefined }>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ tournament }) =>
      estimatedBytes(tournament.terms.game) + BYTES_PER_EVENT * (tournament.version + tournament.games.size),
  });

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  onAppend(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Nothing happens if a tournament has this id already. */
  async create(tables: Tables, id: string, terms: TournamentTerms): Promise<void> {
    const events: TournamentEvent[] = [
      { seq: 1, at: isoTime(this.clock.now()), type: 'Created', data: terms },
    ];
    const { organiserId, game } = terms;
    const fixed = {
      id,
      invite: randomSecret(16),
      organiserId,
      visibility: game.visibility,
      dueAt: this.clock.date(),
    };
    await tables.tournament.createMany({
      data: { ...fixed, ...columnsOf(foldTournament(id, events)) },
      skipDuplicates: true,
    });
    await tables.tournamentEvent.createMany({ data: rowsOf(id, events), skipDuplicates: true });
  }

  async load(id: string): Promise<Stored | undefined> {
    const cached = this.cache.get(id);
    const [known, ...fresh] = await this.events(id, (cached?.tournament.version ?? 1) - 1);
    if (cached && !sameJson(known, cached.last)) {
      // A restore has brought another history.
      this.cache.delete(id);
      return this.load(id);
    }
    if (!known) return undefined;
    const { invite } =
      cached ??
      (await this.database.prisma.tournament.findUniqueOrThrow({ select: { invite: true }, where: { id } }));
    const tournament = after(cached?.tournament ?? foldTournament(id, [known]), fresh);
    this.cache.set(id, { tournament, invite, last: fresh.at(-1) ?? known });
    return { tournament, invite };
  }

  async events(tournamentId: string, afterSeq: number, take?: number): Promise<TournamentEvent[]> {
    const where = { tournamentId, seq: { gt: afterSeq } };
    const rows = await this.database.prisma.tournamentEvent.findMany({
      where,
      orderBy: { seq: 'asc' },
      take,
    });
    return rows.map(
      ({ seq, at, type, data }) => ({ seq, at: at.toISOString(), type, data }) as unknown as TournamentEvent,
    );
  }

  /** Appends what `decide` makes of the tournament as it is then. It may be asked again, and refuses by throwing. */
  change(id: string, decide: (stored: Stored | undefined) => readonly Happening[]): Promise<void> {
    return this.queue.run(id, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const stored = await this.load(id);
        const happenings = decide(stored);
        if (!stored || happenings.length === 0 || (await this.append(stored.tournament, happenings))) return;
      }
      throw new Overloaded();
    });
  }

  /** False, with nothing done, if the tournament has moved on. */
  append(before: Tournament, happenings: readonly Happening[]): Promise<boolean> {
    const { id, version } = before;
    const at = isoTime(this.clock.now());
    const events = happenings.map((happening, index) => ({ ...happening, seq: version + 1 + index, at }));
    const tournament = after(before, events);
    // A crash right after one of these must not leave its consequences waiting.
    const isUrgent =
      tournament.status !== 'open' &&
      events.some(({ type }) => ['Started', 'Withdrew', 'Cancelled'].includes(type));
    return this.database.transaction(async (tables) => {
      const data = { ...columnsOf(tournament), ...(isUrgent && { dueAt: at }) };
      if ((await tables.tournament.updateMany({ where: { id, version }, data })).count === 0) return false;
      await tables.tournamentEvent.createMany({ data: rowsOf(id, events) });
      for (const event of events) {
        if (event.type !== 'Entered' && event.type !== 'Withdrew') continue;
        const entry = { tournamentId: id, playerId: event.data.playerId };
        if (event.type === 'Entered')
          await tables.tournamentEntry.createMany({ data: entry, skipDuplicates: true });
        else if (before.status === 'open' || event.data.reason === 'removed')
          await tables.tournamentEntry.deleteMany({ where: entry });
      }
      for (const listener of this.listeners) await listener(tables, tournament, events);
      return true;
    });
  }
}
