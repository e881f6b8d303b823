import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../infra/platform/clock.js';
import { newId } from '../../infra/platform/secrets.js';

/**
 * All that the server adds to a deal: the game's id and its seed. Tests replace both methods, to get
 * the same cards in every run. No setting may do that, since whoever knows a seed knows the cards.
 */
@Injectable()
export class DealSource {
  constructor(private readonly clock: Clock) {}

  gameId(): string {
    return newId(this.clock.now());
  }

  /** In hex. A real seed owes nothing to the game's id. */
  readonly seed: (gameId: string) => string = () => randomBytes(32).toString('hex');
}
