import { HOLD_MS, judgeTime, OUTAGE_MS, type SharedTime } from '../../../src/infra/uptime/judge-time.js';
import { DAY } from '../../support/test-clock.js';

const STEADY: SharedTime = { at: 10 * DAY, skewMs: 0, skewUntil: null };
const NEXT = STEADY.at + 1000;
const HOLDING: SharedTime = { at: STEADY.at, skewMs: -DAY, skewUntil: STEADY.at + 5000 };

function judged(
  last: SharedTime,
  database: number,
  own: number | null,
  { latencyMs = 2, errorMs = 2, undoes = false } = {},
) {
  return judgeTime(last, {
    database,
    latencyMs,
    own: own === null ? null : { time: own, errorMs },
    undoesJump: () => undoes,
  });
}

describe('the time after a heartbeat', () => {
  it('follows the database through small drifts', () => {
    expect(judged(STEADY, NEXT + 300, NEXT)).toEqual({ ...STEADY, at: NEXT + 300 });
    expect(judged(STEADY, NEXT - 300, NEXT)).toEqual({ ...STEADY, at: NEXT - 298 });
  });

  it('does not take a slow answer for a jump, then or at the next beat', () => {
    expect(judged(STEADY, NEXT, NEXT + 4000, { latencyMs: 4000 })).toEqual({ ...STEADY, at: NEXT + 4000 });
    expect(judged(STEADY, NEXT + 4000, NEXT, { errorMs: 4000 })).toEqual({ ...STEADY, at: NEXT + 4000 });
  });

  it.each([DAY, -DAY, 1200])('stays its own when the database jumps by %i ms', (ms) => {
    expect(judged(STEADY, NEXT + ms, NEXT)).toEqual({ at: NEXT, skewMs: -ms, skewUntil: NEXT + HOLD_MS });
  });

  it('waits only for the other instances to hear of a jump that undoes another', () => {
    expect(judged(STEADY, NEXT - DAY, NEXT, { undoes: true }).skewUntil).toBe(NEXT + OUTAGE_MS);
  });

  it('is that of the others for an instance that starts while they wait out a jump', () => {
    expect(judged(HOLDING, NEXT + DAY, null)).toEqual({ ...HOLDING, at: NEXT });
  });

  it('is the database’s for one that starts alone, whatever was being waited out', () => {
    expect(judged(HOLDING, NEXT + 9000, null)).toEqual({ ...STEADY, at: NEXT + 9000 });
  });

  it('is the database’s again when that comes back, or when the wait is over', () => {
    expect(judged(HOLDING, NEXT, NEXT)).toEqual({ ...STEADY, at: NEXT });
    expect(judged(HOLDING, NEXT + 4000 + DAY, NEXT + 4000)).toEqual({ ...STEADY, at: NEXT + 4000 + DAY });
  });
});
