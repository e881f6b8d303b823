import { isMatchEvent } from '../../src/domain/match/events.js';
import { DECK, type Card, type Suit } from '../../src/domain/rules/ninjan/cards.js';
import type { NinjanTable } from '../../src/domain/rules/ninjan/schemas.js';
import type { NinjanState } from '../../src/domain/rules/ninjan/state.js';
import type { Viewer } from '../../src/domain/rules/ruleset.js';
import { termsFor, TestMatch } from './match.js';

interface Position {
  /** Each pile from the bottom up. */
  piles?: (Card | Card[])[];
  /** Outside round nine, each is filled up with other cards. */
  hands: Card[][];
  round?: number;
  scores?: number[];
}

/** A match of Ninjan, set to a position. */
export class NinjanGame {
  readonly match: TestMatch;
  private readonly firstEvent: number;

  constructor({ piles = ['paper:1', 'paper:2', 'paper:3'], hands, round = 1, scores = [] }: Position) {
    this.match = TestMatch.started(termsFor('ninjan', { seats: hands.length }));
    this.firstEvent = this.match.events.length;
    const state = this.match.state.position as NinjanState;
    const spare = DECK.filter((card) => ![piles, hands].flat(3).includes(card));
    state.round = round;
    state.piles = piles.map((pile) => [pile].flat());
    for (const [seat, hand] of hands.entries()) {
      state.seats[seat]!.hand = [...hand, ...spare.splice(0, 10 - round - hand.length)];
      state.seats[seat]!.score = scores[seat] ?? 0;
    }
  }

  pick(seat: number, card: Card) {
    return this.move(seat, { type: 'pick', card });
  }

  /** Each seat picks the card listed for it. */
  pickAll(...cards: Card[]) {
    cards.forEach((card, seat) => this.pick(seat, card));
    return this;
  }

  place(seat: number, pile: number) {
    return this.move(seat, { type: 'place', pile });
  }

  throw(seat: number, suit: Suit) {
    return this.move(seat, { type: 'throw', suit });
  }

  /** The seats that are waited for throw these, in rising order. */
  bout(...suits: Suit[]) {
    this.view().waitingFor.forEach((seat, index) => this.throw(seat, suits[index]!));
    return this;
  }

  resign(seat: number) {
    this.match.resign(seat);
    return this;
  }

  view(viewer: Viewer = 'spectator') {
    return this.match.view(viewer);
  }

  table(viewer: Viewer = 'spectator') {
    return this.view(viewer).table as NinjanTable;
  }

  /** The game's own events since the position was set. */
  events(viewer: Viewer = 'spectator') {
    const own = this.match.events.slice(this.firstEvent).filter((event) => !isMatchEvent(event));
    return this.match.seen(viewer, own).map(({ type, data }) => ({ type, data }));
  }

  private move<Move extends { type: string }>(seat: number, move: Move) {
    this.match.move(seat, move);
    return this;
  }
}

/** A game whose nine rounds have ended on these scores. In its last two, only paper is stacked on paper. */
export function ninjanEndingOn(scores: number[], before: (game: NinjanGame) => unknown = () => {}) {
  const hands = scores.map((_, seat): Card[] => [`paper:${10 - seat}`, `paper:${-1 - seat}`]);
  const game = new NinjanGame({ hands, round: 8, scores });
  before(game);
  while (game.table().phase === 'pick' || game.table().phase === 'place') {
    game.match.move(game.view().waitingFor[0]!);
  }
  return game;
}
