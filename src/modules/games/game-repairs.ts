import { Inject, Injectable } from '@nestjs/common';
import { DamagedGame } from '../../infra/event-store/damaged-game.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { EventWriter } from '../../infra/event-store/event-writer.js';
import { foldChecked } from '../../infra/event-store/fold-stored.js';
import { type InlineProjection, Projections } from '../../infra/event-store/projection.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { GameLoader } from './game-loader.js';

/** Each failed attempt means that a move came between the fold and the write. */
const MAX_ATTEMPTS = 50;

/** Makes all that is derived from a game's events agree with them again, or sets the game aside. */
@Injectable()
export class GameRepairs {
  constructor(
    private readonly reader: EventReader,
    private readonly writer: EventWriter,
    private readonly loader: GameLoader,
    private readonly projections: Projections,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Writes the game's head, and its rows of these projections. Throws `DamagedGame`, once it is set aside. */
  async restore(
    id: string,
    projections: readonly InlineProjection[] = this.projections.inline,
  ): Promise<void> {
    const found = await this.reader.head(id);
    let state = await foldChecked(this.reader, id, found).catch(async (error: unknown) => {
      if (error instanceof DamagedGame) await this.setAside(error);
      throw error;
    });
    const isSound = found?.head === state.head && found.version === state.version && found.damage === null;
    if (!isSound) await this.writer.mendHead(state, found);
    // A game that was set aside has lost its rows in every projection.
    const stale = found?.damage ? this.projections.inline : projections;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (await this.writer.refresh(state, stale)) return;
      state = (await this.loader.current(id))?.state ?? state;
    }
    throw new Overloaded('The game kept moving on.');
  }

  async setAside(damage: DamagedGame): Promise<void> {
    const { gameId, reason, cause } = damage;
    this.loader.forget(gameId);
    if ((await this.reader.head(gameId))?.damage !== reason)
      this.log.error({ gameId, reason, error: cause }, 'game set aside');
    await this.writer.setAside(damage);
  }
}
