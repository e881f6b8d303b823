import fc from 'fast-check';
import { namesOf } from '../../../src/domain/match/names.js';
import { decisionNumber, waitingFor } from '../../../src/domain/match/state.js';
import { viewOf } from '../../../src/domain/match/view.js';
import { speechOf } from '../../../src/domain/messages/speeches.js';
import { range } from '../../../src/domain/rules/lists.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import { isoTime } from '../../../src/domain/time.js';
import type { Game } from '../../../src/modules/games/game.js';
import { ViewTexts } from '../../../src/modules/games/view-texts.js';
import { clockOf } from '../../support/clocks.js';
import { RULESETS } from '../../support/games.js';
import { DAY, HOUR, SECOND } from '../../support/test-clock.js';
import { TimedMatch } from '../../support/timed-match.js';

const nameOf = (id: string) => `"Zoë" \\ 忍者 🥷 \ud800 ${id.slice(-1)}`;

/** One `ViewTexts` serves all readers, so none may get what was written for another. */
function expectSameViews({ state }: TimedMatch) {
  const title = '","you":0,"\n';
  const texts = new ViewTexts({ state, title } as Game, nameOf);
  const speeches = [speechOf('en'), ...(state.version % 3 === 0 ? [speechOf('fa', true)] : [])];
  const invites = state.status === 'open' ? ['an-invite', undefined, 'another'] : [undefined];
  for (const viewer of ['all', ...range(state.seats.length), 'spectator', 0] as const) {
    for (const speech of speeches) {
      for (const invite of invites) {
        const text = texts.of(viewer, speech, invite);
        const written = JSON.parse(text);
        expect(written).toEqual(viewOf(state, viewer, namesOf(state, nameOf, speech), { invite, title }));
        expect(text).toBe(JSON.stringify(written));
      }
    }
  }
}

describe('what is written by hand for speed', () => {
  it('gives times as toISOString does', () => {
    const times = fc.integer({ min: -8.64e15, max: 8.64e15 });
    const midnights = fc.tuple(fc.integer({ min: 0, max: 40_000 }), fc.integer({ min: -2, max: 2 }));

    fc.assert(
      fc.property(
        fc.oneof(
          times,
          midnights.map(([day, ms]) => day * 86_400_000 + ms),
        ),
        (ms) => {
          expect(isoTime(ms)).toBe(new Date(ms).toISOString());
        },
      ),
      { seed: 1, numRuns: 2000 },
    );
  });

  describe.each(RULESETS)('gives every viewer of %s their whole view', (ruleset) => {
    it.each([
      ['with a clock', clockOf(DAY, SECOND)],
      ['without one', null],
    ])('from the lobby to the end, %s', (_, clock) => {
      const match = new TimedMatch(clock, { ruleset, seats: 4, joined: 2 });
      const rng = new Rng(1);
      expectSameViews(match);
      match.join(2);
      match.by(0, { type: 'join', entropy: '', bot: 'casual' });
      match.holiday(1, HOUR);
      match.resign(2);

      while (match.state.status === 'running') {
        expectSameViews(match);
        const seat = rng.pick(waitingFor(match.state));
        const move = rng.pick(match.legalMoves(seat));
        if (seat < 3) match.wait(SECOND).move(seat, move);
        else
          match.run({
            by: 'bot',
            command: { type: 'move', seat, n: decisionNumber(match.state, seat), move },
          });
      }

      expect(match.state.status).toBe('finished');
      expectSameViews(match);
    });

    it('of a game that never began', () => {
      const match = new TimedMatch(null, { ruleset, joined: 1 });

      match.wait(365 * DAY).sweep();

      expect(match.state.status).toBe('cancelled');
      expectSameViews(match);
    });
  });
});
