import { at } from '../../rules/lists.js';
import { advance } from '../../rules/ninjitsu/advance.js';
import { isWinning, scoreOf, targetOf } from '../../rules/ninjitsu/collection.js';
import { decide } from '../../rules/ninjitsu/decide.js';
import { legalMoves, waitingFor } from '../../rules/ninjitsu/legal-moves.js';
import { ninjitsuV2 } from '../../rules/ninjitsu/ninjitsu.js';
import { clone, hasLeft, seatsFrom, type State } from '../../rules/ninjitsu/state.js';
import type { Ninjitsu, NinjitsuPlay } from '../../rules/ninjitsu/types.js';
import { LocalPlay } from '../local-play.js';
import { Rng } from '../rng.js';
import type { Simulation, Situation } from '../strategy.js';
import { loreFor, moveCasually } from './casual.js';
import { Intuition } from './intuition.js';
import { MORE_SEATS } from './learnt/more-seats.js';
import { TWO_SEATS } from './learnt/two-seats.js';
import type { Lore } from './lore.js';
import { Outlook } from './outlook.js';
import { Worlds } from './worlds.js';

const PLAY_OUTS = 320;
/** A play-out is judged as the seat's next turn begins, or else by the scores after this much work, so that no deck can make it long. */
const HORIZON = 600;
const POINTS_OF_DOUBT = 12;
/** The head start, in won play-outs, for a move that intuition likes e times as much. */
const HUNCH = 0.1;

const [forTwo, forMore] = [new Intuition(TWO_SEATS), new Intuition(MORE_SEATS)];

/** Plays on through the real rules: the rivals as casual bots, and the seat by intuition, each on what it would know. */
export class TurnsSimulation implements Simulation {
  readonly playOuts = PLAY_OUTS;
  readonly hunches: readonly number[];
  private readonly lore: Lore;
  private readonly intuition: Intuition;
  private readonly worlds: Worlds;
  private readonly whims = new Rng(0);
  private world: State;
  private worldSeed = 0;

  constructor(
    private readonly situation: Situation<Ninjitsu>,
    private readonly rng: Rng,
  ) {
    const { seats } = situation.setup;
    this.lore = loreFor(situation.setup);
    this.intuition = seats === 2 ? forTwo : forMore;
    this.worlds = new Worlds(situation, rng);
    this.world = this.worlds.known;
    const outlook = new Outlook(this.world, situation.seat, this.lore);
    this.hunches = this.intuition.rate(outlook, situation.moves).map((rating) => rating * HUNCH);
  }

  nextWorld(): void {
    this.world = this.worlds.sample();
    this.worldSeed = this.rng.word();
  }

  playOut(index: number): number {
    const { seat: me, moves } = this.situation;
    const state = clone(this.world);
    this.whims.reseed(this.worldSeed);
    const play = new LocalPlay(ninjitsuV2, state, this.whims.chance());
    decide(play, me, at(moves, index));
    for (let work = 0; ;) {
      const winners = advance(play)?.standings[0];
      if (winners !== undefined) return winners.includes(me) ? 1 / winners.length : 0;
      if (hasLeft(state, me)) return 0;
      const seat = at(waitingFor(state), 0);
      if (seat === me && state.question?.kind === 'turn' && !canClaim(state, me))
        return this.intuition.chanceIn(state, me);
      if (work + play.eventCount > HORIZON) return chanceByScores(state, me);
      work += seat === me ? this.moveByIntuition(play) : moveCasually(play, seat, this.lore, this.whims);
    }
  }

  private moveByIntuition(play: NinjitsuPlay): number {
    const { seat } = this.situation;
    const outlook = new Outlook(play.state, seat, this.lore);
    const moves = legalMoves(play.state, seat);
    const ratings = moves.length > 1 ? this.intuition.rate(outlook, moves) : [0];
    decide(play, seat, at(moves, ratings.indexOf(Math.max(...ratings))));
    return outlook.work + moves.length;
  }
}

function canClaim(state: State, seat: number): boolean {
  return state.victory === 'claim' && isWinning(state, seat, scoreOf(state, seat));
}

function chanceByScores(state: State, me: number): number {
  const lead = (seat: number): number => Math.min(0, scoreOf(state, seat) - targetOf(state, seat));
  const odds = seatsFrom(state, me).map((seat) => Math.exp((lead(seat) - lead(me)) / POINTS_OF_DOUBT));
  return 1 / odds.reduce((sum, each) => sum + each);
}
