import type { Cause, Command } from '../../../src/domain/match/commands.js';
import { waitingFor } from '../../../src/domain/match/state.js';
import type { Penalty, Terms } from '../../../src/domain/match/terms.js';
import { matchVersions } from '../../../src/domain/match/versions.js';
import { catalogue } from '../../../src/domain/rules/catalogue.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import { isoTime } from '../../../src/domain/time.js';
import { dueCommand } from '../../../src/modules/clocks/due-command.js';
import { clockOf } from '../../support/clocks.js';
import { GAME_ID, playerId, START_TIME, termsFor, TestMatch } from '../../support/match.js';
import { recordOf, resealed, verdict } from '../../support/records.js';
import { DAY, MINUTE } from '../../support/test-clock.js';
import { refusalOf } from '../../support/timed-match.js';

function timed(matchVersion: number, seats: number, penalty: Penalty = 'forfeit') {
  return TestMatch.started(termsFor('ninjan', { matchVersion, seats, clock: clockOf(MINUTE, 0, penalty) }));
}

/** Lets time pass, and does all that has fallen due. */
function wait(match: TestMatch, ms: number) {
  match.now += ms;
  for (let due; (due = dueCommand(match.state, match.now));) match.run(due);
  return match.view('spectator');
}

describe('seats that run out of time together', () => {
  it('leave from the lowest up in version 1, so the last one wins', () => {
    expect(wait(timed(1, 3), MINUTE).result).toMatchObject({ winners: [2], ranks: [3, 2, 1] });
  });

  it.each([2, 3, 5])('cancel a game of %i in version 2, if nobody else is left', (seats) => {
    const match = timed(2, seats);

    const view = wait(match, MINUTE);

    expect(view).toMatchObject({ status: 'cancelled', cancellation: 'all-forfeited', result: null });
    expect(view.seats.map(({ left }) => left)).toEqual(Array(seats).fill(true));
    expect(verdict(recordOf(match))).toBe('valid');
  });

  it('share a rank, above a seat that left earlier', () => {
    const match = timed(2, 4);
    match.resign(2);
    match.move(1);

    expect(wait(match, MINUTE).result).toMatchObject({ ranks: [2, 1, 4, 2], reason: 'last-seat' });
    expect(match.events.findLast(({ type }) => type === 'SeatLeft')!.data).toStrictEqual({
      seat: 3,
      reason: 'forfeited',
      together: [0, 3],
    });
  });

  it('leave the others to play on', () => {
    const match = timed(2, 4);
    match.move(0);
    match.move(3);

    expect(wait(match, MINUTE).status).toBe('running');
    expect(match.state.departures).toEqual([[1, 2]]);
  });

  it('leave together on a third timeout in a row too', () => {
    const match = timed(2, 2, 'autoplay');
    for (const seat of match.state.seats) seat!.timeoutsInARow = 2;

    expect(wait(match, MINUTE).cancellation).toBe('all-forfeited');
  });

  it('do not take along a seat whose penalty is autoplay', () => {
    const match = timed(2, 3, 'autoplay');
    for (const seat of [0, 2]) match.state.seats[seat]!.timeoutsInARow = 2;

    expect(wait(match, MINUTE).result).toMatchObject({ winners: [1], ranks: [2, 1, 2] });
  });

  it('do not take along a seat that had more time, however late the clock is looked at', () => {
    const match = timed(2, 2);
    match.state.seats[0]!.bankMs++;
    match.now += DAY;
    const outOfOrder: Cause = { by: 'clock', command: { type: 'time-out', seat: 0, n: 1, move: null } };

    expect(refusalOf(() => match.run(outOfOrder))).toBe('too-early');
    expect(wait(match, 0).result?.winners).toEqual([0]);
  });
});

describe.each(catalogue)('$name, version $version', ({ id, version, seats, minMatchVersion = 1 }) => {
  it.each(matchVersions.slice(minMatchVersion - 1))(
    'ends and verifies under random timeouts on match version $version',
    (rules) => {
      for (let seed = 0; seed < 20; seed++) {
        const rng = new Rng(seed);
        const versions = { rulesVersion: version, matchVersion: rules.version };
        const clock = clockOf(MINUTE, MINUTE, 'forfeit');
        const match = TestMatch.started(termsFor(id, { ...versions, seats: seats.max, clock }), seed);
        while (match.state.status === 'running') {
          if (rng.below(12) === 0) wait(match, MINUTE);
          else match.move(rng.pick(waitingFor(match.state)));
        }

        expect(verdict(recordOf(match))).toBe('valid');
      }
    },
  );
});

describe('a sender', () => {
  const lobby = (terms: Partial<Terms>) => {
    const match = new TestMatch(termsFor('ninjan', { seats: 4, rematchOf: GAME_ID, ...terms }));
    match.join(1);
    return match;
  };
  const holiday: Command = { type: 'holiday', seat: 1, until: isoTime(START_TIME + DAY) };
  const bot: Command = { type: 'join', entropy: '', bot: 'random' };

  it.each<[Cause['by'], Command, string, string]>([
    ['operator', { type: 'free-seat', seat: 1 }, 'not-allowed', 'accepted'],
    ['erasure', { type: 'free-seat', seat: 1 }, 'not-allowed', 'accepted'],
    ['erasure', { type: 'cancel' }, 'not-allowed', 'accepted'],
    ['holiday', holiday, 'not-allowed', 'accepted'],
    ['player', holiday, 'accepted', 'not-allowed'],
    ['rematch', bot, 'not-allowed', 'accepted'],
    ['rematch', { ...bot, bot: null }, 'not-allowed', 'not-allowed'],
    ['rematch', { type: 'start' }, 'not-allowed', 'not-allowed'],
    ['holiday', { type: 'free-seat', seat: 1 }, 'not-allowed', 'not-allowed'],
  ])('%s of %j is %s in version 1, and %s in version 2', (by, command, ...expected) => {
    const cause = { by, command, ...(by === 'player' && { playerId: playerId(1) }) };

    expect([1, 2].map((matchVersion) => refusalOf(() => lobby({ matchVersion }).run(cause)))).toEqual(
      expected,
    );
  });

  it.each<[string, Partial<Terms>]>([
    ['in the last seat, whose entropy decides the deal', { seats: 3 }],
    ['in a game that is no rematch', { rematchOf: null }],
  ])('cannot seat a rematch’s bot %s', (_, terms) => {
    const match = lobby({ matchVersion: 2, ...terms });

    expect(refusalOf(() => match.run({ by: 'rematch', command: bot }))).toBe('not-allowed');
  });
});

it('judges a record by the match version that it names', () => {
  const relabelled = (from: number, to: number) => {
    const match = timed(from, 2);
    wait(match, MINUTE);
    const record = recordOf(match);
    record.events[0].data.matchVersion = record.events[0].cause.command.terms.matchVersion = to;
    return verdict(resealed(record));
  };

  expect([relabelled(1, 1), relabelled(2, 2)]).toEqual(['valid', 'valid']);
  expect([relabelled(1, 2), relabelled(2, 1)]).toEqual(['rules at 7', 'rules at 7']);
  expect(() => relabelled(2, 99)).toThrow('match version 99, which this release does not know');
});

it('runs no command in a game of a match version that it does not know', () => {
  const match = timed(2, 2);
  Object.assign(match.state.terms, { matchVersion: 99 });

  expect(() => match.move(0)).toThrow('needs a newer Makimono');
});
