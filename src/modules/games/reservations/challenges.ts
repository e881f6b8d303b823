import { Injectable } from '@nestjs/common';
import type { Terms } from '../../../domain/match/terms.js';
import { say } from '../../../domain/messages/message.js';
import { DAY_MS } from '../../../domain/time.js';
import { Database } from '../../../infra/database/database.js';
import { invalidRequest } from '../../../infra/http/problem.js';
import { type Allowance, Allowances } from '../../players/allowances.js';
import { Blocks } from '../../players/blocks.js';
import { PlayerDirectory } from '../../players/player-directory.js';
import { GameLoader } from '../game-loader.js';
import { addDeclines } from './declines.js';

/** Each one sends notices to somebody who has not asked for them. */
const CHALLENGES: Allowance = { of: say('counted.challenges'), limit: 200, windowMs: DAY_MS };

/** What must happen before a game keeps seats for people. */
@Injectable()
export class Challenges {
  constructor(
    private readonly database: Database,
    private readonly loader: GameLoader,
    private readonly directory: PlayerDirectory,
    private readonly blocks: Blocks,
    private readonly allowances: Allowances,
  ) {}

  async admit(hostId: string, { reserved, seats }: Terms): Promise<void> {
    const guests = reserved.filter((id) => id !== hostId);
    if (guests.length === 0) return;
    if (guests.length >= seats)
      throw invalidRequest([
        { pointer: '/reserved', detail: say('input.tooManyGuests', { count: seats - 1 }) },
      ]);
    const present = await this.directory.present(reserved);
    const faults = reserved.flatMap((id, index) =>
      present.has(id) ? [] : { pointer: `/reserved/${index}`, detail: say('lookup.player') },
    );
    if (faults.length > 0) throw invalidRequest(faults);
    await this.allowances.spend(CHALLENGES, hostId);
  }

  /** Whoever has blocked the host declines beforehand. To the host it looks like any offer that gets no answer. */
  async shieldBlockers(gameId: string, hostId: string, { reserved }: Terms): Promise<void> {
    const blocks = reserved.length > 0 ? await this.blocks.between(reserved, [hostId]) : [];
    if (blocks.length === 0 || (await this.loader.current(gameId))) return;
    await addDeclines(
      this.database.prisma,
      gameId,
      blocks.map(({ playerId }) => playerId),
      true,
    );
  }
}
