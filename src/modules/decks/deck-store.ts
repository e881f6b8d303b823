import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { type Deck, shippedDecks, unshuffled } from '../../domain/decks/language.js';
import { say } from '../../domain/messages/message.js';
import { Database } from '../../infra/database/database.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { withCaller } from '../players/player-lock.js';
import { type DeckSummary, MAX_DECKS_PER_PLAYER } from './decks.dto.js';

export interface KnownDeck {
  readonly summary: DeckSummary;
  readonly deck: Deck;
}

const SUMMARY = { id: true, name: true, guest: true, size: true, createdAt: true } as const;

function known(id: string, deck: Deck, createdAt: string | null): KnownDeck {
  const { name, guest = false } = deck;
  const size = unshuffled([deck]).length;
  return { summary: { id, name, guest, size, shipped: createdAt === null, createdAt }, deck };
}

export const SHIPPED: readonly KnownDeck[] = [...shippedDecks].map(([id, deck]) => known(id, deck, null));

/** The shipped decks and the uploaded ones. A row is never updated. */
@Injectable()
export class DeckStore {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async find(id: string): Promise<KnownDeck | undefined> {
    if (!isUUID(id, 'loose')) return SHIPPED.find(({ summary }) => summary.id === id);
    const row = await this.database.prisma.deck.findUnique({ where: { id } });
    return row ? known(row.id, row.content as Deck, row.createdAt.toISOString()) : undefined;
  }

  /** Newest first. */
  async uploadedBy(playerId: string, before: string | undefined, take: number): Promise<DeckSummary[]> {
    const where = { playerId, id: { lt: before } };
    const rows = await this.database.prisma.deck.findMany({
      select: SUMMARY,
      where,
      orderBy: { id: 'desc' },
      take,
    });
    return rows.map((row) => ({ ...row, shipped: false, createdAt: row.createdAt.toISOString() }));
  }

  /** A second attempt with the same id finds the first one's row. */
  add(id: string, playerId: string, deck: Deck): Promise<KnownDeck> {
    return withCaller(this.database, playerId, async (tables) => {
      const rows = await tables.deck.findMany({ select: { id: true, createdAt: true }, where: { playerId } });
      const earlier = rows.find((row) => row.id === id);
      if (earlier) return known(id, deck, earlier.createdAt.toISOString());
      if (rows.length >= MAX_DECKS_PER_PLAYER) {
        throw new Problem('too-many-decks', say('limit.decks', { max: MAX_DECKS_PER_PLAYER }));
      }
      const createdAt = this.clock.date();
      const added = known(id, deck, createdAt.toISOString());
      const { name, guest, size } = added.summary;
      await tables.deck.createMany({ data: { id, playerId, name, guest, size, content: deck, createdAt } });
      return added;
    });
  }

  /** Says whether the player had such a deck. */
  async remove(id: string, playerId: string): Promise<boolean> {
    if (!isUUID(id, 'loose')) return false;
    return (await this.database.prisma.deck.deleteMany({ where: { id, playerId } })).count > 0;
  }
}
