import { isMatchEvent } from '../../../src/domain/match/events.js';
import { range } from '../../../src/domain/rules/lists.js';
import { type Card, DECK, inStandardOrder, positionOf } from '../../../src/domain/rules/ninjan/cards.js';
import { ninjan } from '../../../src/domain/rules/ninjan/ninjan.js';
import { unseenCards } from '../../../src/domain/rules/ninjan/redeal.js';
import type { NinjanEvent, NinjanTable } from '../../../src/domain/rules/ninjan/schemas.js';
import { clone, type NinjanState, type NinjanTypes } from '../../../src/domain/rules/ninjan/state.js';
import { playBotGame } from '../../../src/domain/strategy/bot-game.js';
import { situationIn } from '../../../src/domain/strategy/decisions.js';
import { randomMove, strongMove } from '../../../src/domain/strategy/levels.js';
import { Beliefs } from '../../../src/domain/strategy/ninjan/beliefs.js';
import { Board, type Hand } from '../../../src/domain/strategy/ninjan/board.js';
import { greedy } from '../../../src/domain/strategy/ninjan/casual.js';
import { pickWeights } from '../../../src/domain/strategy/ninjan/weights.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import type { Situation } from '../../../src/domain/strategy/strategy.js';
import { same } from '../../support/battery/same.js';
import { NinjanGame, ninjanEndingOn } from '../../support/ninjan.js';
import { setupFor } from '../../support/setups.js';
import { decisionsOfGame } from '../../support/situations.js';

const cardsIn = (hand: Hand) => range(hand.size).map((index) => DECK[hand.card(index)]!);

function guesses(situation: Situation<NinjanTypes>) {
  const beliefs = new Beliefs(situation, pickWeights(2), new Rng(1));
  return range(30).flatMap(() => {
    beliefs.step();
    return cardsIn(beliefs.rivals[0]!.hand);
  });
}

function situationAt({ match }: NinjanGame, seat: number) {
  const events = match.events.filter((event) => !isMatchEvent(event));
  return situationIn(match.state, events, seat) as Situation<NinjanTypes>;
}

it('orders, places and scores cards on the compact board as the rules do', () => {
  for (const seed of range(200)) {
    const setup = setupFor('ninjan', 2 + (seed % 4));
    const game = playBotGame(ninjan, setup, Array(setup.seats).fill(randomMove), `board ${seed}`);
    const [dealt, ...events] = game.events as NinjanEvent[];
    const state = ninjan.initial(setup as never);
    ninjan.evolve(state, dealt!);
    const board = Board.of(ninjan.view(state, 'all'));

    for (const { type, data } of events) {
      if (type === 'CardPicked') board.pick(data.seat, positionOf(data.card!));
      if (type === 'PicksRevealed') board.reveal();
      if (type === 'PileCaptured' || type === 'CardStacked') board.placeNext(data.pile);
    }

    expect(board.seats.map(({ score }) => score)).toStrictEqual(game.scores);
    expect([...board.piles.sums]).toStrictEqual((game.table as NinjanTable).pileSums);
  }
});

describe('the worlds that the strong bot imagines', () => {
  it('project back to its view, and give the rivals only cards that it has not seen', () => {
    for (const seed of range(12)) {
      for (const decision of decisionsOfGame(ninjan, setupFor('ninjan', 2 + (seed % 4)), seed)) {
        const situation = decision.situation as Situation<NinjanTypes>;
        const beliefs = new Beliefs(situation, pickWeights(2), new Rng(seed));
        for (let sample = 0; sample < 3; sample++) {
          beliefs.step();
          const world = clone(decision.state as NinjanState);
          const dealt = beliefs.rivals.flatMap(({ hand }) => cardsIn(hand));
          for (const [seat, own] of world.seats.entries()) {
            const { hand, pick, score } = beliefs.board.seat(seat);
            const cards = cardsIn(hand);
            own.pick = own.pick !== null && !world.revealed ? cards.pop()! : (DECK[pick] ?? null);
            Object.assign(own, { hand: inStandardOrder(cards), score });
          }

          same(ninjan.view(world, situation.seat), situation.table, 'a world gives the same view');
          same(
            inStandardOrder(dealt),
            unseenCards(situation.table).filter((card) => dealt.includes(card)),
            'its cards are unseen',
          );
        }
      }
    }
  });

  it('come nearer to a rival’s real hand for having watched its picks', () => {
    const hits = { watching: 0, blind: 0 };
    for (const seed of range(40)) {
      let guessed: Record<keyof typeof hits, Card[]> | undefined;
      const watcher = (situation: Situation<NinjanTypes>) => {
        if (situation.table.round === 6 && situation.table.phase === 'pick') {
          guessed = { watching: guesses(situation), blind: guesses({ ...situation, events: [] }) };
        }
        return greedy(situation);
      };

      const { events } = playBotGame(
        ninjan,
        setupFor('ninjan', 2),
        [watcher, greedy] as never,
        `watched ${seed}`,
      );

      const picks = (events as NinjanEvent[]).flatMap(({ type, data }) =>
        type === 'CardPicked' && data.seat === 1 ? [data.card] : [],
      );
      for (const kind of ['watching', 'blind'] as const) {
        hits[kind] += guessed![kind].filter((card) => picks.includes(card)).length;
      }
    }

    expect(hits.watching).toBeGreaterThan(1.3 * hits.blind);
  });
});

describe('the greedy yardstick', () => {
  it('picks the card that could capture most, the higher on a tie, and takes the richest pile', () => {
    const hands: Card[][] = [['rock:2', 'rock:4', 'scissors:10'], ['paper:-6']];
    const game = new NinjanGame({ round: 7, piles: ['scissors:3', 'paper:5', 'scissors:7'], hands });

    expect(greedy(situationAt(game, 0))).toStrictEqual({ type: 'pick', card: 'rock:4' });
    expect(greedy(situationAt(game.pickAll('rock:4', 'paper:-6'), 0))).toStrictEqual({
      type: 'place',
      pile: 2,
    });
  });

  it('stacks on the poorest pile', () => {
    const game = new NinjanGame({
      piles: ['paper:3', 'paper:-5', 'rock:7'],
      hands: [['rock:4'], ['rock:2']],
    });

    expect(greedy(situationAt(game.pickAll('rock:4', 'rock:2'), 0))).toStrictEqual({
      type: 'place',
      pile: 1,
    });
  });
});

it('has the strong bot throw every suit in a tie-break', () => {
  const situation = situationAt(ninjanEndingOn([5, 5]), 0);

  expect(new Set(range(30).map((seed) => JSON.stringify(strongMove(situation, new Rng(seed))))).size).toBe(3);
});
