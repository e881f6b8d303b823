import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
import { Database } from '../../infra/database/database.js';
import type { Message } from '../../infra/database/generated/client.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { SetsByKey } from '../../infra/platform/sets-by-key.js';
import { GameIndex } from '../games/game-index.js';
import { Blocks } from '../players/blocks.js';
import { toldApart } from '../players/lookalikes.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { type ChatMessage, MAX_MESSAGES_IN_GAME } from './chat.dto.js';

/** Each failed attempt means that another message took the number. */
const MAX_ATTEMPTS = 50;

type Writer = Pick<Message, 'gameId' | 'playerId'>;

/** The stored chat of all games. Callers check who may read and write it. */
@Injectable()
export class ChatLog {
  constructor(
    private readonly database: Database,
    private readonly directory: PlayerDirectory,
    private readonly games: GameIndex,
    private readonly blocks: Blocks,
    private readonly wakeUps: WakeUps,
    private readonly clock: Clock,
  ) {}

  /** If a message has this id already, that message is the answer. */
  async append(gameId: string, id: string, playerId: string, text: string): Promise<ChatMessage> {
    const messages = this.database.prisma.message;
    const nameIn = await this.namesFor([{ gameId, playerId }]);
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const stored = await messages.findFirst({ where: { gameId, id } });
      if (stored) return shown(stored, nameIn({ gameId, playerId }));
      // A number is taken only once the one before it has committed, so a cursor misses nothing.
      const n = ((await this.lastNumbers([gameId])).get(gameId) ?? 0) + 1;
      if (n > MAX_MESSAGES_IN_GAME) {
        throw new Problem('too-many-messages', say('limit.chat', { max: MAX_MESSAGES_IN_GAME }));
      }
      const data = { gameId, n, id, playerId, text, at: this.clock.date() };
      if ((await messages.createMany({ data, skipDuplicates: true })).count === 0) continue;
      this.wakeUps.tellAll('chat', gameId);
      return shown(data, nameIn({ gameId, playerId }));
    }
    throw new Overloaded();
  }

  /** Without the words of those whom the reader has blocked. */
  async read(gameId: string, readerId: string, after: number, limit: number): Promise<ChatMessage[]> {
    const playerId = { notIn: await this.blocks.blockedBy(readerId) };
    const rows = await this.database.prisma.message.findMany({
      where: { gameId, n: { gt: after }, playerId, text: { not: null } },
      orderBy: { n: 'asc' },
      take: limit,
    });
    const nameIn = await this.namesFor(rows);
    return rows.map((row) => shown(row, nameIn(row)));
  }

  /** What was written from `time` on, in these games or in any, oldest first. */
  async since(
    time: number,
    gameIds?: readonly string[],
  ): Promise<{ gameId: string; message: ChatMessage }[]> {
    const rows = await this.database.prisma.message.findMany({
      where: { at: { gte: new Date(time) }, text: { not: null }, gameId: gameIds && { in: [...gameIds] } },
      orderBy: { n: 'asc' },
    });
    const nameIn = await this.namesFor(rows);
    return rows.map((row) => ({ gameId: row.gameId, message: shown(row, nameIn(row)) }));
  }

  /** For those of the games that have any message. Each `follow` asks this, so it is plain SQL and stays prepared. */
  async lastNumbers(gameIds: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.database.query<{ game_id: string; n: number }>(
      'SELECT game_id, max(n) AS n FROM messages WHERE game_id = ANY($1::uuid[]) GROUP BY game_id',
      [gameIds],
      { frequent: true },
    );
    return new Map(rows.map((row) => [row.game_id, row.n]));
  }

  async eraseWordsOf(playerId: string): Promise<void> {
    const where = { playerId, text: { not: null } };
    await this.database.prisma.message.updateMany({ where, data: { text: null } });
  }

  /** Writers are told apart from each other, and from all who sit at their table. */
  private async namesFor(writers: readonly Writer[]): Promise<(writer: Writer) => string> {
    const gameIds = [...new Set(writers.map(({ gameId }) => gameId))];
    const seats = gameIds.length > 0 ? await this.games.playersOf(gameIds) : [];
    const present = [...seats.filter(({ seat }) => seat !== null), ...writers];
    const byGame = new SetsByKey<string>();
    for (const { gameId, playerId } of present) byGame.add(gameId, playerId);
    const names = await this.directory.namesOf(present.map(({ playerId }) => playerId));
    return ({ gameId, playerId }) => toldApart([...(byGame.get(gameId) ?? [])], names)(playerId);
  }
}

function shown({ n, at, playerId, text }: Message, name: string): ChatMessage {
  return { n, at: at.toISOString(), playerId, name, text: text ?? '' };
}
