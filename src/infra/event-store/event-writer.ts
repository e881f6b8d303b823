import { Injectable } from '@nestjs/common';
import type { MatchState } from '../../domain/match/state.js';
import { say } from '../../domain/messages/message.js';
import { Database } from '../database/database.js';
import { isDatabaseAway, OutcomeUnknown, storedNothing } from '../database/failures.js';
import { Batcher } from '../platform/batcher.js';
import { Clock } from '../platform/clock.js';
import { type Append, appendStatement, refreshStatement, type Statement } from './append-statement.js';
import type { DamagedGame } from './damaged-game.js';
import type { StoredHead } from './event-reader.js';
import { type InlineProjection, Projections } from './projection.js';

const MAX_UNDIVIDED = 36;

/** With all of a crowd in one statement, the service would idle until it came back. Halves make 3% more moves a second. */
function halfOfMany(waiting: number): number {
  return waiting > MAX_UNDIVIDED ? Math.ceil(waiting / 2) : waiting;
}

/** Group commit: the appends of different games that arrive together go in one statement. */
@Injectable()
export class EventWriter {
  private readonly batcher = new Batcher<Append, boolean>((appends) => this.commit(appends), halfOfMany);

  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly clock: Clock,
  ) {}

  /**
   * True once the events are committed; false, with nothing written, if the game's stored head is
   * not the expected one. A caller has at most one append in flight for a game.
   */
  append(append: Append): Promise<boolean> {
    return this.batcher.submit(append);
  }

  /** Writes a game's rows of these projections afresh. False if the game has moved on from `state`. */
  async refresh(state: MatchState, projections: readonly InlineProjection[]): Promise<boolean> {
    return (await this.run(refreshStatement(state, projections))).size > 0;
  }

  /** Makes the stored head agree with the events again, unless it is no longer `found`. */
  async mendHead({ id: gameId, version, head }: MatchState, found: StoredHead | undefined): Promise<void> {
    const heads = this.database.prisma.gameHead;
    if (!found) await heads.createMany({ data: { gameId, version, head }, skipDuplicates: true });
    else
      await heads.updateMany({ where: { gameId, head: found.head }, data: { version, head, damage: null } });
  }

  /** No append lands in the game from now on, and no projection shows it or waits for it. */
  async setAside({ gameId, reason: damage }: DamagedGame): Promise<void> {
    const { gameHead, backlogEntry } = this.database.prisma;
    await gameHead.upsert({
      where: { gameId },
      create: { gameId, version: 0, head: '', damage },
      update: { damage },
    });
    await backlogEntry.deleteMany({ where: { gameId } });
    await this.deleteStrayRows(this.projections.inline, gameId);
  }

  /** Deletes the rows of games that are not stored or are set aside: of one game, or of all. */
  async deleteStrayRows(
    projections: readonly InlineProjection[],
    gameId: string | null = null,
  ): Promise<void> {
    for (const { table } of projections) {
      const sql = `DELETE FROM ${table} AS shown WHERE ($1::uuid IS NULL OR game_id = $1) AND (
        NOT EXISTS (SELECT 1 FROM game_secrets WHERE game_id = shown.game_id)
        OR EXISTS (SELECT 1 FROM game_heads WHERE game_id = shown.game_id AND damage IS NOT NULL))`;
      await this.database.maintenance((transaction) => transaction.query(sql, [gameId]));
    }
  }

  private async commit(appends: Append[]): Promise<(boolean | Promise<boolean>)[]> {
    try {
      const landed = await this.write(appends);
      return appends.map((append) => landed.has(append.state.id));
    } catch (error) {
      if (storedNothing(error)) throw error;
      if (isDatabaseAway(error)) return this.settle(appends);
      if (appends.length === 1) throw error;
      // An SQL error or a deadlock wrote nothing. Singly, one bad append fails no neighbour.
      return appends.map(async (append) => (await this.commit([append]))[0] ?? false);
    }
  }

  private write(appends: readonly Append[]): Promise<Set<string>> {
    // One order for all instances makes it rare for two batches to wait for each other's rows.
    const sorted = appends.toSorted((a, b) => (a.state.id < b.state.id ? -1 : 1));
    return this.run(appendStatement(sorted, this.projections, this.clock.now()));
  }

  private async run([text, parameters]: Statement): Promise<Set<string>> {
    const rows = await this.database.query<{ game_id: string }>(text, parameters, { frequent: true });
    return new Set(rows.map((row) => row.game_id));
  }

  /**
   * The connection broke, and the statement may have committed or may still do so. Writing it again
   * is safe, being conditional, and waits for the first. Then the stored hashes tell whose events won.
   */
  private async settle(appends: readonly Append[]): Promise<boolean[]> {
    try {
      await this.write(appends);
      const rows = await this.database.prisma.event.findMany({
        select: { hash: true },
        where: { OR: appends.map(({ state }) => ({ gameId: state.id, seq: state.version })) },
      });
      const stored = new Set(rows.map((row) => row.hash));
      return appends.map(({ state }) => stored.has(state.head));
    } catch (cause) {
      throw new OutcomeUnknown(say('trouble.awayInCommit'), { cause });
    }
  }
}
