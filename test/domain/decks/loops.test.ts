import { MAX_EVENTS, MAX_STEPS_PER_TURN, MAX_TURNS } from '../../../src/domain/rules/ninjitsu/limits.js';
import { ninjitsu } from '../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { playBotGame } from '../../../src/domain/strategy/bot-game.js';
import { deckOf } from '../../support/ninjitsu.js';

/** Plays the first kind of move in `likes` that is legal, so as to keep the loop going. */
function playOut(card, likes) {
  const decks = [deckOf({ a: { copies: 20, ...card }, b: { copies: 20, ...card } })];
  const setup = { seats: 3, options: { decks: [], victory: 'claim' }, decks, deal: null };
  const player = ({ moves }) =>
    likes.map((like) => moves.find((move) => (move.as ?? move.type) === like)).find(Boolean) ?? moves[0];
  const { events, ending, table } = playBotGame(ninjitsu, setup, [player, player, player], 'loop');

  const turns = [];
  for (const event of events) {
    if (event.type.startsWith('Turn')) turns.push([]);
    turns.at(-1)?.push(event);
  }
  const most = (type) => Math.max(...turns.map((turn) => turn.filter((event) => event.type === type).length));
  expect(ending.reason).toBe('limit');
  expect(table.turn).toBeLessThanOrEqual(MAX_TURNS);
  expect(events.length - turns.at(-1).length).toBeLessThan(MAX_EVENTS);
  expect(most('StepStarted')).toBeLessThanOrEqual(MAX_STEPS_PER_TURN);
  return { events, turns, most };
}

describe('a deck built to loop ends within the limits', () => {
  it('with traps that steal each other', () => {
    const trap = [
      { do: 'steal', cards: 'collection', to: 'victim', count: 'all' },
      { do: 'steal', cards: 'collection', of: 'victim', count: 'all' },
    ];

    const { turns, most } = playOut({ points: 1, trap }, ['steal', 'secret']);

    expect(most('TrapTriggered')).toBeGreaterThan(10);
    for (const turn of turns) {
      const slots = turn.filter(({ type }) => type === 'TrapTriggered').map(({ data }) => data.slot);
      expect(new Set(slots).size).toBe(slots.length);
    }
  });

  it('with cards that take each other from the discards and play them', () => {
    const action = [
      { do: 'take', cards: 'discards', count: 'all' },
      { do: 'draw', count: 2 },
      { do: 'play', count: 10 },
    ];

    const { events, most } = playOut({ action }, ['action']);

    expect(most('StepStarted')).toBe(MAX_STEPS_PER_TURN);
    expect(events.length).toBeGreaterThanOrEqual(MAX_EVENTS);
  });

  it('with everyone skipped for ever', () => {
    const action = [...Array(8).fill({ do: 'skip', of: 'everyone' }), { do: 'draw' }, { do: 'play' }];

    const { turns } = playOut({ action }, ['action']);

    expect(turns).toHaveLength(MAX_TURNS);
    expect(turns.filter(([first]) => first.type === 'TurnSkipped').length).toBeGreaterThan(490);
  });
});
