import { at } from '../../rules/lists.js';
import type { State } from '../../rules/ninjitsu/state.js';
import type { Ninjitsu } from '../../rules/ninjitsu/types.js';
import type { Rng } from '../rng.js';
import type { Simulation, Situation } from '../strategy.js';
import { loreFor } from './casual.js';
import { Intuition, sightOf } from './intuition.js';
import { MORE_SEATS } from './learnt/more-seats.js';
import { TWO_SEATS } from './learnt/two-seats.js';
import { Outlook } from './outlook.js';
import { PlayOuts } from './play-out.js';
import { Worlds } from './worlds.js';

const PLAY_OUTS = 200;
/** Intuition's rating of a move counts as so many play-outs. */
const HUNCH = 12;

const [forTwo, forMore] = [new Intuition(TWO_SEATS), new Intuition(MORE_SEATS)];

/** Tries the seat's moves in worlds that it cannot tell from the real one. */
export class TurnsSimulation implements Simulation {
  readonly playOuts = PLAY_OUTS;
  readonly hunches: readonly number[];
  private readonly player: PlayOuts;
  private readonly worlds: Worlds;
  private world: State;
  private luck = 0;

  constructor(
    private readonly situation: Situation<Ninjitsu>,
    private readonly rng: Rng,
  ) {
    const { setup, seat, moves } = situation;
    const [lore, intuition] = [loreFor(setup), setup.seats === 2 ? forTwo : forMore];
    this.player = new PlayOuts(seat, lore, intuition);
    this.worlds = new Worlds(situation, rng);
    this.world = this.worlds.known;
    const ratings = intuition.rate(sightOf(new Outlook(this.world, seat, lore), moves));
    // The nets have never seen a claim, so play-outs alone judge it.
    this.hunches = ratings.map(
      (rating, index) => HUNCH * (at(moves, index).type === 'claim' ? Math.max(...ratings) : rating),
    );
  }

  nextWorld(): void {
    this.world = this.worlds.sample();
    this.luck = this.rng.word();
  }

  playOut(index: number): number {
    return this.player.chanceAfter(this.world, at(this.situation.moves, index), this.luck);
  }
}
