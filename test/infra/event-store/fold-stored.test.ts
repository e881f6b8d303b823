import { fold } from '../../../src/domain/match/evolve.js';
import { waitingFor } from '../../../src/domain/match/state.js';
import { foldStored } from '../../../src/infra/event-store/fold-stored.js';
import { GAME_ID, termsFor, TestMatch } from '../../support/match.js';

const match = TestMatch.started(termsFor('ninjitsu'));
while (match.state.status === 'running') match.move(waitingFor(match.state)[0]!, { type: 'draw' });
const { events } = match;
const readerOf = (stored) => ({ events: async (_id, after, limit) => stored.slice(after, after + limit) });

describe('a game of several pages', () => {
  it.each([1, 2, 498, 499, 500, 501, 999, 1000, 1001, events.length])('folds up to event %i', async (seq) => {
    expect(await foldStored(readerOf(events), GAME_ID, seq)).toEqual({
      state: fold(GAME_ID, events.slice(0, seq)),
      midCommand: seq < events.length && !events[seq]!.cause,
    });
  });

  it.each([499, 500, 501, events.length])('folds to its end, with %i events stored', async (count) => {
    expect((await foldStored(readerOf(events.slice(0, count)), GAME_ID)).state.version).toBe(count);
  });
});
