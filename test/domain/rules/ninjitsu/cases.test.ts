import { resultOf } from '../../../../src/domain/match/result.js';
import { ninjitsu } from '../../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { LocalPlay } from '../../../../src/domain/strategy/local-play.js';
import { chanceOfKey, readCaseFile } from '../../../support/cases.js';

const sorted = (moves) => moves.map((move) => JSON.stringify(move)).sort();

describe.each(['ninjitsu', 'ninjitsu-generated-decks'])('the cases of %s.jsonl', (file) => {
  const lines = readCaseFile(`${file}.jsonl`).trim().split('\n');

  it.each(lines.map((_, index) => index + 1))('replays line %i exactly', (line) => {
    const { seats, options, key, steps, result } = JSON.parse(lines[line - 1]);
    const decks = options.decks.map(
      (deck) => ninjitsu.decks.shipped.get(deck) ?? ninjitsu.decks.schema.parse(deck),
    );
    const setup = { seats, options: { victory: 'automatic', ...options }, decks, deal: null };
    const state = ninjitsu.initial(setup);
    const play = new LocalPlay(ninjitsu, state, chanceOfKey(key));
    ninjitsu.start(play, setup);

    for (const { seat, table, legalMoves, move } of steps) {
      expect(ninjitsu.advance(play)).toBeNull();
      expect(ninjitsu.waitingFor(state)).toEqual([seat]);
      expect(ninjitsu.view(state, seat)).toMatchObject(table);
      expect(sorted(ninjitsu.legalMoves(state, seat))).toEqual(sorted(legalMoves));
      ninjitsu.decide(play, seat, move);
    }

    const { reason, standings } = ninjitsu.advance(play);
    expect(resultOf(reason, standings, [], ninjitsu.scores(state))).toMatchObject(result);
  });
});
