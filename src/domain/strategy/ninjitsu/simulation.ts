import { at } from '../../rules/lists.js';
import { advance } from '../../rules/ninjitsu/advance.js';
import { scoreOf, targetOf } from '../../rules/ninjitsu/collection.js';
import { decide } from '../../rules/ninjitsu/decide.js';
import { ninjitsu } from '../../rules/ninjitsu/ninjitsu.js';
import { clone, seatsFrom, type State } from '../../rules/ninjitsu/state.js';
import type { Ninjitsu } from '../../rules/ninjitsu/types.js';
import { LocalPlay } from '../local-play.js';
import { Rng } from '../rng.js';
import type { Simulation, Situation } from '../strategy.js';
import { loreFor, moveCasually } from './casual.js';
import type { Lore } from './lore.js';
import { moveMerit } from './move-merit.js';
import { Outlook } from './outlook.js';
import { Worlds } from './worlds.js';

/** Divided by the number of seats, since more of them make a play-out longer. */
const PLAY_OUTS_BY_SEATS = 400;
/** A play-out is judged by the scores after this much work, so that no deck can make it long. */
const HORIZON = 2000;
const POINTS_OF_DOUBT = 12;
/** The head start, in won play-outs, for a move that the casual bot rates ten points higher. */
const HUNCH = 3;

/** Plays on through the real rules, with every seat as the casual bot, on what that seat would know. */
export class TurnsSimulation implements Simulation {
  readonly playOuts: number;
  readonly hunches: readonly number[];
  private readonly lore: Lore;
  private readonly worlds: Worlds;
  private readonly whims = new Rng(0);
  private world: State;
  private worldSeed = 0;

  constructor(
    private readonly situation: Situation<Ninjitsu>,
    private readonly rng: Rng,
  ) {
    this.playOuts = Math.ceil(PLAY_OUTS_BY_SEATS / situation.setup.seats);
    this.lore = loreFor(situation.setup);
    this.worlds = new Worlds(situation, rng);
    this.world = this.worlds.known;
    const outlook = new Outlook(this.world, situation.seat, this.lore);
    this.hunches = situation.moves.map((move) => moveMerit(outlook, move) * HUNCH);
  }

  nextWorld(): void {
    this.world = this.worlds.sample();
    this.worldSeed = this.rng.word();
  }

  playOut(index: number): number {
    const { seat: me, moves } = this.situation;
    const state = clone(this.world);
    this.whims.reseed(this.worldSeed);
    const play = new LocalPlay(ninjitsu, state, this.whims.chance());
    decide(play, me, at(moves, index));
    for (let work = 0; ;) {
      const winners = advance(play)?.standings[0];
      if (winners !== undefined) return winners.includes(me) ? 1 / winners.length : 0;
      if (state.question === null || work + play.eventCount > HORIZON) return chanceByScores(state, me);
      work += moveCasually(play, state.question.seat, this.lore, this.whims);
    }
  }
}

function chanceByScores(state: State, me: number): number {
  const lead = (seat: number): number => Math.min(0, scoreOf(state, seat) - targetOf(state, seat));
  const odds = seatsFrom(state, me).map((seat) => Math.exp((lead(seat) - lead(me)) / POINTS_OF_DOUBT));
  return 1 / odds.reduce((sum, each) => sum + each);
}
