import { at } from '../../rules/lists.js';
import { positionOf } from '../../rules/ninjan/cards.js';
import type { NinjanTypes } from '../../rules/ninjan/state.js';
import { Rng } from '../rng.js';
import type { Simulation, Situation } from '../strategy.js';
import { Beliefs } from './beliefs.js';
import { Board } from './board.js';
import { seatsInPlay } from './casual.js';
import { casualPick } from './picking.js';
import { pickIn } from './styles.js';
import { pickWeights, type PickWeights } from './weights.js';

/** How uncertain a score is, for each card in hand. A narrow loss then counts as part of a win, which cuts noise. */
const DOUBT_PER_CARD = 0.6;
const LEAST_DOUBT = 0.1;

/** Plays the rest of the nine rounds: the seat as the casual bot, each rival in the style guessed for it. */
export class RoundsSimulation implements Simulation {
  readonly playOuts = 2000;
  private readonly weights: PickWeights;
  private readonly beliefs: Beliefs;
  private readonly board: Board;
  private readonly doubt: number;
  private readonly whims = new Rng(0);
  private worldSeed = 0;

  constructor(
    private readonly situation: Situation<NinjanTypes>,
    private readonly rng: Rng,
  ) {
    const { table, seat } = situation;
    this.weights = pickWeights(seatsInPlay(table));
    this.beliefs = new Beliefs(situation, this.weights, rng);
    this.board = new Board(table.seats.length);
    this.doubt = LEAST_DOUBT + DOUBT_PER_CARD * at(table.seats, seat).handSize;
  }

  nextWorld(): void {
    this.beliefs.step();
    this.worldSeed = this.rng.word();
  }

  playOut(index: number): number {
    const { board } = this;
    const move = at(this.situation.moves, index);
    const { hand } = board.seat(this.situation.seat);
    this.whims.reseed(this.worldSeed);
    board.copy(this.beliefs.board);
    if (move.type === 'pick') this.playRound(positionOf(move.card));
    if (move.type === 'place') {
      board.placeNext(move.pile);
      board.finishRound();
    }
    while (hand.size > 0) this.playRound(casualPick(board.piles, hand, this.weights));
    return this.winningChance();
  }

  private playRound(card: number): void {
    const { board } = this;
    board.pick(this.situation.seat, card);
    for (const { seat, style } of this.beliefs.rivals) {
      board.pick(seat, pickIn(style, board.piles, board.seat(seat).hand, this.weights, this.whims));
    }
    board.reveal();
    board.finishRound();
  }

  private winningChance(): number {
    const { score } = this.board.seat(this.situation.seat);
    let odds = 1;
    for (const { seat } of this.beliefs.rivals)
      odds += Math.exp((this.board.seat(seat).score - score) / this.doubt);
    return 1 / odds;
  }
}

/** No suit is better than another, so the only sound throw is one that cannot be foreseen. */
export function tiebreakSimulation({ table }: Situation<NinjanTypes>): Simulation {
  return {
    playOuts: 1,
    nextWorld: () => undefined,
    playOut: () => 1 / (table.tiebreak?.contenders.length ?? 1),
  };
}
