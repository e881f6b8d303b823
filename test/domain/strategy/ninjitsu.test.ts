import { sameMove } from '../../../src/domain/match/same-move.js';
import { range } from '../../../src/domain/rules/lists.js';
import { notYetPicked } from '../../../src/domain/rules/ninjitsu/effects/candidates.js';
import { ninjitsu } from '../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { clone, type State } from '../../../src/domain/rules/ninjitsu/state.js';
import type { Ninjitsu } from '../../../src/domain/rules/ninjitsu/types.js';
import { casualMove, strongMove } from '../../../src/domain/strategy/levels.js';
import { LocalPlay } from '../../../src/domain/strategy/local-play.js';
import { loreFor, moveCasually } from '../../../src/domain/strategy/ninjitsu/casual.js';
import { Memory } from '../../../src/domain/strategy/ninjitsu/memory.js';
import { Worlds } from '../../../src/domain/strategy/ninjitsu/worlds.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import type { Situation } from '../../../src/domain/strategy/strategy.js';
import { same } from '../../support/battery/same.js';
import { decisionsOfGame, ninjitsuSetups } from '../../support/situations.js';

const SETUPS = ninjitsuSetups(Number(process.env.STRATEGY_DECKS ?? 16));

function* decisions(gamesEach: number) {
  for (const [index, setup] of SETUPS.entries()) {
    for (const game of range(gamesEach)) {
      yield* decisionsOfGame(ninjitsu, setup, `${index}/${game}`) as Iterable<{
        situation: Situation<Ninjitsu>;
        state: State;
      }>;
    }
  }
}

const cardsIn = (state: State) => ninjitsu.facts.cardsIn(state).toSorted();

/** Whether each remembered card can be given a place of its own in this state. */
function agreesWith({ traces, reshuffled }: Memory, state: State) {
  const hands = state.seats.map(({ hand }) => [...hand]);
  const secrets = state.seats.flatMap(({ collection }) => collection);
  const placed = traces.toReversed().every(({ card, seat, slots }) => {
    const inHand = hands[seat]!.indexOf(card);
    const inSlot = secrets.findLastIndex((secret) => secret.card === card && slots.includes(secret.slot));
    return inHand >= 0 ? hands[seat]!.splice(inHand, 1) : inSlot >= 0 && secrets.splice(inSlot, 1);
  });
  return placed && (reshuffled === null || notYetPicked(state.deck, reshuffled).length === 0);
}

describe('with the shipped decks and random ones', () => {
  it('imagines only worlds that project back to the view, hold the whole deck and fit the memory', () => {
    const remembered = { traces: 0, reshuffles: 0 };
    for (const { situation, state } of decisions(2)) {
      const { seat, table, moves, events } = situation;
      const memory = new Memory(seat, events, state);
      const world = new Worlds(situation, new Rng(events.length)).sample();

      same(agreesWith(memory, state), true, 'what the bot remembers is true');
      same(agreesWith(memory, world), true, 'a world fits what the bot remembers');
      same(ninjitsu.view(world, seat), table, 'a world gives the same view');
      same(ninjitsu.legalMoves(world, seat), moves, 'a world gives the same moves');
      same(cardsIn(world), cardsIn(state), 'a world holds the same cards');
      remembered.traces += memory.traces.length;
      remembered.reshuffles += Number(memory.reshuffled !== null);
    }

    expect(Math.min(remembered.traces, remembered.reshuffles)).toBeGreaterThan(20);
  });

  it('lets no seat of a play-out see more than its view: there it moves as the casual bot would', () => {
    for (const { situation, state } of decisions(1)) {
      const [omniscient, blind] = range(2).map(
        () => new LocalPlay(ninjitsu, clone(state), new Rng(0).chance()),
      );

      moveCasually(omniscient!, situation.seat, loreFor(situation.setup), new Rng(1));
      ninjitsu.decide(blind!, situation.seat, casualMove(situation, new Rng(1)) as never);

      same(omniscient!.state, blind!.state, 'hidden cards do not sway a move');
    }
  });

  it('searches to a legal move at every kind of question', () => {
    const rng = new Rng('kinds');
    const searched = new Map<string, number>();
    for (const { situation } of decisions(1)) {
      const { kind } = situation.table.question!;
      searched.set(kind, (searched.get(kind) ?? 0) + 1);
      if (searched.get(kind)! % 10 !== 1) continue;

      const move = strongMove(situation, rng, 0.05);

      expect(situation.moves.filter((legal) => sameMove(legal, move))).toHaveLength(1);
    }

    expect([...searched.keys()].sort()).toStrictEqual([
      'accept',
      'card',
      'play',
      'receiver',
      'seat',
      'slot',
      'turn',
    ]);
  });
});

it('claims the win when it has its target, and never otherwise', () => {
  const claims = new Set<boolean>();
  for (const seed of range(20)) {
    for (const decision of decisionsOfGame(ninjitsu, SETUPS[2]!, seed)) {
      const { table, seat } = decision.situation as Situation<Ninjitsu>;
      const { score, target } = table.seats[seat]!;
      const hasWon = table.question!.kind === 'turn' && score! >= target;
      claims.add(hasWon);

      expect(casualMove(decision.situation, new Rng(seed)).type === 'claim').toBe(hasWon);
      if (hasWon) expect(strongMove(decision.situation, new Rng(seed), 0.05).type).toBe('claim');
    }
  }

  expect(claims.size).toBe(2);
});
