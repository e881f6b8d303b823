import { clockOf } from '../../support/clocks.js';
import { RULESETS } from '../../support/games.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../support/test-clock.js';
import { at, refusalOf, TimedMatch } from '../../support/timed-match.js';

const timeouts = (match: TimedMatch) =>
  match.events.filter(({ type }) => type === 'TimeRanOut').map(({ data }) => data);

describe('a time bank', () => {
  it('is full at the start, however long the lobby was open', () => {
    const match = new TimedMatch(clockOf(MINUTE), { joined: 1 });

    match.wait(HOUR).join(1);

    expect([match.seat(0).deadline, match.seat(1).deadline]).toEqual([at(HOUR + MINUTE), at(HOUR + MINUTE)]);
  });

  it('runs only while its seat is waited for, and gains the increment with each move', () => {
    const match = new TimedMatch(clockOf(60 * SECOND, 5 * SECOND, 'autoplay', 90 * SECOND));

    match.wait(20 * SECOND).move(0);
    expect(match.seat(0)).toMatchObject({ bankSeconds: 45, deadline: null });
    match.wait(30 * SECOND).move(1);

    expect([match.seat(0).bankSeconds, match.seat(1).bankSeconds]).toEqual([45, 15]);
  });

  it('holds no more than the cap', () => {
    const match = new TimedMatch(clockOf(60 * SECOND, 50 * SECOND, 'autoplay', 90 * SECOND));

    match.move(0);

    expect(match.seat(0).bankSeconds).toBe(90);
  });

  it('is not charged, or refilled, by a clock that goes back', () => {
    const match = new TimedMatch(clockOf(MINUTE));
    match.wait(10 * SECOND).move(0);

    const [event] = match.wait(-HOUR).move(1);

    expect([event!.at, match.seat(1).bankSeconds]).toEqual([at(10 * SECOND), 50]);
  });

  it('runs out at its deadline, and not a millisecond before', () => {
    const match = new TimedMatch(clockOf(MINUTE));
    match.move(0);

    expect(match.wait(MINUTE - 1).sweep()).toEqual([]);
    expect(refusalOf(() => match.timeOut(1))).toBe('too-early');
    match.wait(1).sweep();

    expect(timeouts(match)).toEqual([{ seat: 1, penalty: 'autoplay', inARow: 1 }]);
  });

  it('takes a move that comes before the timeout is recorded, and keeps no debt', () => {
    const match = new TimedMatch(clockOf(MINUTE, 10 * SECOND));

    match.wait(MINUTE + 300).move(0);

    expect(match.seat(0).bankSeconds).toBe(10);
  });

  it('is none of a bot’s business', () => {
    const match = new TimedMatch(clockOf(MINUTE), { joined: 1 });
    match.by(0, { type: 'join', entropy: '', bot: 'casual' });
    match.move(0);

    expect(match.wait(DAY).sweep()).toEqual([]);
    expect(match.seat(1)).toMatchObject({ deadline: null, bankSeconds: null });
  });
});

describe('a timeout', () => {
  it('with forfeit takes the seat out, and the others play on', () => {
    const match = new TimedMatch(clockOf(MINUTE, 0, 'forfeit'), { seats: 3 });
    match.move(0);
    match.move(2);

    expect(refusalOf(() => match.wait(MINUTE).timeOut(1, 'autoplay'))).toBe('not-allowed');
    match.sweep();

    expect([match.state.status, match.state.departures]).toEqual(['running', [[1]]]);
  });

  it('leaves a tenth of the starting bank, or the increment if that is more', () => {
    const banks = [0, 20 * SECOND].map((increment) => {
      const match = new TimedMatch(clockOf(100 * SECOND, increment));
      match.wait(100 * SECOND).timeOut(0);
      return match.seat(0).bankSeconds;
    });

    expect(banks).toEqual([10, 20]);
  });

  /** Seat 1 lets its time run out so often, while the others move at once. */
  function staySilent(match: TimedMatch, times: number) {
    for (let time = 0; time < times; time++) {
      playUntilOnlySeat1IsAwaited(match);
      match.now = Date.parse(match.seat(1).deadline!);
      match.sweep();
    }
  }

  function playUntilOnlySeat1IsAwaited(match: TimedMatch) {
    for (let other; (other = match.view('all').waitingFor.find((seat) => seat !== 1)) !== undefined;) {
      match.move(other);
    }
  }

  it.each(RULESETS)('in %s is autoplayed twice in a row, and forfeits the third time', (ruleset) => {
    const match = new TimedMatch(clockOf(MINUTE), { ruleset });

    staySilent(match, 3);

    expect(timeouts(match)).toEqual([
      { seat: 1, penalty: 'autoplay', inARow: 1 },
      { seat: 1, penalty: 'autoplay', inARow: 2 },
      { seat: 1, penalty: 'forfeit', inARow: 3 },
    ]);
    expect(match.state.result).toMatchObject({ winners: [0], reason: 'last-seat' });
  });

  it('is forgiven by a move of the player’s own', () => {
    const match = new TimedMatch(clockOf(MINUTE));
    staySilent(match, 2);
    playUntilOnlySeat1IsAwaited(match);

    match.move(1);
    staySilent(match, 1);

    expect(timeouts(match).at(-1)).toEqual({ seat: 1, penalty: 'autoplay', inARow: 1 });
  });

  it.each(RULESETS)('ends a game of %s that everybody has left', (ruleset) => {
    const match = new TimedMatch(clockOf(DAY, HOUR), { ruleset, seats: 4 });

    for (let day = 0; day < 20; day++) match.wait(DAY).sweep();

    expect(match.state.result?.reason).toBe('last-seat');
  });
});

describe('credit for outages', () => {
  it('gives back just the time that the service was down', () => {
    const match = new TimedMatch(clockOf(MINUTE));

    match
      .wait(HOUR + 25 * SECOND)
      .credit([10 * SECOND, 30 * MINUTE], [30 * MINUTE + 5 * SECOND, HOUR + 20 * SECOND]);

    expect(match.seat(0)).toMatchObject({ bankSeconds: 40, deadline: at(HOUR + 65 * SECOND) });
  });

  it('gives nothing for the part of an outage before the last command, or in a holiday', () => {
    const match = new TimedMatch(clockOf(3 * DAY));
    match.wait(DAY).holiday(0, DAY);

    match.wait(3 * DAY).credit([0, 3 * DAY]);

    expect([match.seat(0).deadline, match.seat(1).deadline]).toEqual([at(5 * DAY), at(5 * DAY)]);
  });

  it('is refused twice for one outage, for one that has not ended, and for ones that overlap', () => {
    const match = new TimedMatch(clockOf(DAY));
    match.wait(HOUR).credit([0, HOUR]);
    match.wait(HOUR);

    expect([
      refusalOf(() => match.credit([0, HOUR])),
      refusalOf(() => match.credit([HOUR, 3 * HOUR])),
      refusalOf(() => match.credit([HOUR, 90 * MINUTE], [80 * MINUTE, 2 * HOUR])),
    ]).toEqual(['not-allowed', 'not-allowed', 'not-allowed']);
  });
});
