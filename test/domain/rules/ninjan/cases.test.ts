import { resultOf } from '../../../../src/domain/match/result.js';
import { streamWords } from '../../../../src/domain/rules/chance.js';
import { range } from '../../../../src/domain/rules/lists.js';
import { DECK } from '../../../../src/domain/rules/ninjan/cards.js';
import { ninjan } from '../../../../src/domain/rules/ninjan/ninjan.js';
import { LocalPlay } from '../../../../src/domain/strategy/local-play.js';
import { chanceOfKey, keyedBy, readCaseFile } from '../../../support/cases.js';

const vectors = JSON.parse(readCaseFile('chance.json'));
const games = readCaseFile('ninjan.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const inAnyOrder = (moves: object[]) => moves.map((move) => JSON.stringify(move)).sort();

describe('the vectors of chance', () => {
  it('give the words of a stream', () => {
    const words = streamWords(keyedBy(vectors.key), 3);

    expect(range(10).map(() => words())).toStrictEqual(vectors.firstTenWordsOfStream3);
  });

  it('give the shuffled deck', () => {
    expect(chanceOfKey(vectors.key).shuffle(DECK)).toStrictEqual({ stream: 0, items: vectors.ninjanDeck });
  });
});

it.each(games.map((game, index) => [index + 1, game]))('replays reference game %i exactly', (_, game) => {
  const setup = { seats: game.seats, options: game.options, decks: [], deal: null };
  const play = new LocalPlay(ninjan, ninjan.initial(setup), chanceOfKey(game.key));
  ninjan.start(play, setup);

  for (const { seat, table, legalMoves, move } of game.steps) {
    expect(ninjan.advance(play)).toBeNull();
    expect(ninjan.view(play.state, seat)).toMatchObject(table);
    expect(inAnyOrder(ninjan.legalMoves(play.state, seat))).toStrictEqual(inAnyOrder(legalMoves));
    ninjan.decide(play, seat, move);
  }

  const { reason, standings } = ninjan.advance(play)!;
  expect(resultOf(reason, standings, [], ninjan.scores(play.state))).toStrictEqual({
    ...game.result,
    reason,
  });
});
