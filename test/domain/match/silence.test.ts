import { clockOf } from '../../support/clocks.js';
import { DAY, HOUR, MINUTE } from '../../support/test-clock.js';
import { at, refusalOf, TimedMatch } from '../../support/timed-match.js';

describe('a holiday', () => {
  it('stops its own seat’s bank, and no other', () => {
    const match = new TimedMatch(clockOf(3 * DAY));

    match.wait(DAY).holiday(0, 10 * DAY);

    expect(match.seat(0)).toMatchObject({ holidayUntil: at(11 * DAY), deadline: at(13 * DAY) });
    expect(match.seat(1)).toMatchObject({ holidayUntil: null, deadline: at(3 * DAY) });
  });

  it('that ends early leaves the bank as it was', () => {
    const match = new TimedMatch(clockOf(3 * DAY));
    match.wait(DAY).holiday(0, 10 * DAY);

    match.wait(DAY).holiday(0, null);

    expect(match.seat(0)).toMatchObject({ holidayUntil: null, deadline: at(4 * DAY) });
  });

  it('is not cut short by silence from before it', () => {
    const match = new TimedMatch(null);

    match.wait(20 * DAY).holiday(1, 5 * DAY);

    expect(match.seat(1).nudgeAt).toBe(at(25 * DAY));
    expect(refusalOf(() => match.wait(DAY).nudge(0, 1))).toBe('too-early');
  });

  it('is refused on a quick clock, in the past, beyond any allowance, and for another’s seat', () => {
    const slow = new TimedMatch(clockOf(DAY));

    expect([
      refusalOf(() => new TimedMatch(clockOf(23 * HOUR, MINUTE)).holiday(0, DAY)),
      refusalOf(() => slow.holiday(0, 0)),
      refusalOf(() => slow.holiday(0, null)),
      refusalOf(() => slow.holiday(0, 60 * DAY + 1)),
      refusalOf(() => slow.by(1, { type: 'holiday', seat: 0, until: at(DAY) })),
    ]).toEqual(['not-allowed', 'not-allowed', 'not-allowed', 'not-allowed', 'not-seated']);
  });
});

describe('a nudge', () => {
  it('needs a week of waiting for that seat', () => {
    const match = new TimedMatch(null);
    match.wait(3 * DAY).move(0);

    expect(match.seat(1).nudgeAt).toBe(at(7 * DAY));
    expect(refusalOf(() => match.wait(4 * DAY - 1).nudge(0, 1))).toBe('too-early');
    expect(match.wait(1).nudge(0, 1)[0]!.data).toEqual({ seat: 1, bySeat: 0, penalty: 'autoplay' });
  });

  it('can be repeated at once while the seat stays silent, but not after it has moved', () => {
    const match = new TimedMatch(null, { ruleset: 'ninjitsu' });
    const silent = match.view('all').waitingFor[0]!;
    const comeRound = () => {
      while (!match.view('all').waitingFor.includes(silent)) match.move(1 - silent);
    };
    match.wait(7 * DAY).nudge(1 - silent, silent);
    comeRound();

    expect(refusalOf(() => match.nudge(1 - silent, silent))).toBe('accepted');
    comeRound();
    match.move(silent);
    comeRound();
    expect(match.seat(silent).nudgeAt).toBe(at(14 * DAY));
  });

  it('comes only from another seat that is still in an untimed game', () => {
    const match = new TimedMatch(null, { seats: 3 });
    match.resign(2);
    match.wait(8 * DAY);

    expect([
      refusalOf(() => match.nudge(1, 1)),
      refusalOf(() => match.nudge(2, 1)),
      refusalOf(() => match.nudge(7, 1)),
      refusalOf(() => match.timeOut(1)),
      refusalOf(() => new TimedMatch(clockOf(DAY)).wait(8 * DAY).nudge(0, 1)),
    ]).toEqual(['not-allowed', 'seat-has-left', 'not-seated', 'not-allowed', 'game-is-timed']);
  });
});

describe('expiry', () => {
  it('cancels a lobby 14 days after anybody last did anything in it', () => {
    const match = new TimedMatch(null, { seats: 3, joined: 1 });
    match.wait(10 * DAY).join(1);

    expect(match.wait(14 * DAY - 1).sweep()).toEqual([]);
    expect(match.wait(1).sweep()).toMatchObject([{ type: 'GameCancelled', data: { reason: 'expired' } }]);
  });

  it('cancels an untimed game after 30 days, holidays and outages aside', () => {
    const match = new TimedMatch(null);
    match.holiday(0, 10 * DAY);
    match.wait(20 * DAY).credit([15 * DAY, 17 * DAY]);

    expect(match.view('spectator').expiresAt).toBe(at(42 * DAY));
    expect(match.wait(22 * DAY - 1).sweep()).toEqual([]);
    expect(match.wait(1).sweep()).toMatchObject([{ type: 'GameCancelled', data: { reason: 'abandoned' } }]);
  });

  it('leaves a timed game to its clocks', () => {
    const match = new TimedMatch(clockOf(56 * DAY));

    expect(match.wait(55 * DAY).sweep()).toEqual([]);
    expect(refusalOf(() => match.run({ by: 'clock', command: { type: 'expire' } }))).toBe('too-early');
  });
});
