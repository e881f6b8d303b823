import { Injectable } from '@nestjs/common';
import { Problem } from '../http/problem.js';
import { Clock } from '../platform/clock.js';
import { newId, randomSecret, sha256Hex } from '../platform/secrets.js';
import { Database } from '../store/database.js';
import type { CreatePlayer, NewPlayer, Player } from './players.dto.js';

@Injectable()
export class PlayersService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async create({ name }: CreatePlayer): Promise<NewPlayer> {
    const now = this.clock.now();
    const createdAt = new Date(now);
    const id = newId(now);
    const token = `mk_${randomSecret(32)}`;
    const first = { id: newId(now), hash: sha256Hex(token), name: 'Sign-up', scope: 'account', createdAt };
    await this.database.prisma.player.create({ data: { id, name, createdAt, tokens: { create: first } } });
    return { id, name, createdAt: createdAt.toISOString(), token };
  }

  async find(id: string): Promise<Player> {
    const player = await this.database.prisma.player.findUnique({ where: { id } });
    if (!player) throw new Problem('unauthenticated', 'This account has been erased.');
    return { id, name: player.name, createdAt: player.createdAt.toISOString() };
  }
}
