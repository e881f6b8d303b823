import type { Flaw } from '../../../src/domain/record/report.js';
import { rerun } from '../../../src/domain/record/rerun.js';
import { nodePrimitives } from '../../../src/infra/platform/node-primitives.js';
import type { Json } from '../../support/api.js';
import { clockOf } from '../../support/clocks.js';
import { GAME_ID } from '../../support/match.js';
import { DAY, HOUR } from '../../support/test-clock.js';
import { at, TimedMatch } from '../../support/timed-match.js';

/** Changes the history as one who knows the seed would, with every hash made anew, and audits it. */
function audit(match: TimedMatch, forge: (event: Json) => unknown = () => undefined) {
  let head = GAME_ID;
  const events = match.events.map((original) => {
    const event = JSON.parse(JSON.stringify({ ...original, hash: undefined }));
    forge(event);
    return { ...event, hash: (head = match.sealer.hash(head, event)) };
  });
  try {
    return rerun({ gameId: GAME_ID, seed: match.seed, events }, nodePrimitives).status;
  } catch (error) {
    const { check, seq, message } = error as Flaw;
    return { check, event: events[seq - 1].type, message };
  }
}

const moved = (from: number, to: number) => (event: Json) => event.at === at(from) && (event.at = at(to));

const edited = (type: string, edit: (part: Json) => unknown) => (event: Json) =>
  event.type === type && [event.data, event.cause.command].forEach(edit);

const caught = (event: string, message: string) => ({
  check: 'rules',
  event,
  message: expect.stringContaining(message),
});

/** Seat 1 has 3 days, 2 of holiday and 1 of credit, so that it forfeits on day 6. */
function timed() {
  const match = new TimedMatch(clockOf(3 * DAY, 0, 'forfeit'));
  match.wait(HOUR).move(0);
  match.wait(HOUR).holiday(1, 2 * DAY);
  match.wait(4 * DAY - 2 * HOUR).credit([3 * DAY, 4 * DAY]);
  match.wait(2 * DAY).sweep();
  return match;
}

function nudged() {
  const match = new TimedMatch(null);
  match.wait(7 * DAY).nudge(0, 1, 'forfeit');
  return match;
}

function expired(joined: number, days: number) {
  const match = new TimedMatch(null, { joined });
  match.wait(days * DAY).sweep();
  return match;
}

describe('the audit of times', () => {
  it('passes honest timeouts, holidays, credit, nudges and expiry', () => {
    const matches = [timed(), nudged(), expired(1, 14), expired(2, 30)];

    expect(matches.map((match) => audit(match))).toEqual(['finished', 'finished', 'cancelled', 'cancelled']);
  });

  it('catches a timeout, a nudge or an expiry that is a millisecond early', () => {
    expect([
      audit(timed(), moved(6 * DAY, 6 * DAY - 1)),
      audit(nudged(), moved(7 * DAY, 7 * DAY - 1)),
      audit(expired(1, 14), moved(14 * DAY, 14 * DAY - 1)),
      audit(expired(2, 30), moved(30 * DAY, 30 * DAY - 1)),
    ]).toEqual([
      caught('TimeRanOut', `has time until ${at(6 * DAY)}`),
      caught('SeatNudged', `has time until ${at(7 * DAY)}`),
      caught('GameCancelled', `has time until ${at(14 * DAY)}`),
      caught('GameCancelled', `has time until ${at(30 * DAY)}`),
    ]);
  });

  it('catches a timeout that disregards part of a holiday or of an outage', () => {
    const longerHoliday = edited('HolidayStarted', (part) => (part.until = at(2 * DAY + 3 * HOUR)));
    const longerOutage = edited('OutageCredited', (part) => (part.outages[0].from = at(3 * DAY - HOUR)));
    const early = caught('TimeRanOut', `has time until ${at(6 * DAY + HOUR)}`);

    expect([audit(timed(), longerHoliday), audit(timed(), longerOutage)]).toEqual([early, early]);
  });

  it('catches credit for the future, a holiday of a year, and time that runs backwards', () => {
    const futureOutage = edited('OutageCredited', (part) => (part.outages[0].to = at(5 * DAY)));
    const endlessHoliday = edited('HolidayStarted', (part) => (part.until = at(365 * DAY)));

    expect([
      audit(timed(), futureOutage),
      audit(timed(), endlessHoliday),
      audit(timed(), moved(2 * HOUR, HOUR - 1)),
    ]).toEqual([
      caught('OutageCredited', 'Outages must be in order'),
      caught('HolidayStarted', 'longer than any allowance'),
      caught('HolidayStarted', '/at'),
    ]);
  });

  it('catches a forfeit where the terms call for autoplay', () => {
    const lenient = (event: Json) => {
      if (event.seq === 1)
        event.data.clock.onTimeout = event.cause.command.terms.clock.onTimeout = 'autoplay';
    };

    expect(audit(timed(), lenient)).toEqual(caught('TimeRanOut', 'The penalty for seat 1 is autoplay'));
  });
});
