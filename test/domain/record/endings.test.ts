import { cancellationSchema } from '../../../src/domain/match/events.js';
import { resultSchema } from '../../../src/domain/match/result.js';
import { decisionNumber, waitingFor } from '../../../src/domain/match/state.js';
import { DAY_MS } from '../../../src/domain/time.js';
import { RULESETS } from '../../support/games.js';
import { termsFor, TestMatch } from '../../support/match.js';
import { judge, playOn, recordOf, resealed, verdict } from '../../support/records.js';

const CLOCK = { startSeconds: 60, incrementSeconds: 0, capSeconds: 60 };

const lobby = (ruleset) => new TestMatch(termsFor(ruleset));
const running = (ruleset, terms = {}) => playOn(TestMatch.started(termsFor(ruleset, terms)), 1, 3);

function openDecision(match: TestMatch) {
  const seat = waitingFor(match.state)[0]!;
  return { seat, n: decisionNumber(match.state, seat), move: match.legalMoves(seat)[0]! };
}

function timeOut(match: TestMatch) {
  const decision = openDecision(match);
  const forfeits =
    match.state.terms.clock!.onTimeout === 'forfeit' ||
    match.state.seats[decision.seat]!.timeoutsInARow === 2;
  match.now += 60_000;
  match.run({ by: 'clock', command: { type: 'time-out', ...decision, ...(forfeits && { move: null }) } });
}

function nudge(match: TestMatch, penalty) {
  const { seat, n, move } = openDecision(match);
  match.now += 7 * DAY_MS;
  match.by(1 - seat, { type: 'nudge', seat, n, penalty, move: penalty === 'forfeit' ? null : move });
}

const expireAfter = (days) => (match: TestMatch) => {
  match.now += days * DAY_MS;
  match.run({ by: 'clock', command: { type: 'expire' } });
};
const byOperator = (command) => (match: TestMatch) => match.run({ by: 'operator', command });
const timed =
  (onTimeout, matchVersion = 1) =>
  (ruleset) =>
    TestMatch.started(termsFor(ruleset, { matchVersion, clock: { ...CLOCK, onTimeout } }));
const laterLobby = (ruleset) => new TestMatch(termsFor(ruleset, { matchVersion: 2 }));

/** What it is called, its reason, the game before, and a step that is repeated until the end. */
const SHARED = [
  ['a resignation', 'last-seat', running, (match) => match.resign(1)],
  ['a ban', 'last-seat', running, byOperator({ type: 'resign', seat: 0 })],
  ['a timeout', 'last-seat', timed('forfeit'), timeOut],
  ['three timeouts in a row', 'last-seat', timed('autoplay'), timeOut],
  ['a nudge', 'last-seat', running, (match) => [nudge(match, 'autoplay'), nudge(match, 'forfeit')]],
  ['the host’s cancelling', 'host', lobby, (match) => match.by(0, { type: 'cancel' })],
  ['the host’s leaving', 'host', lobby, (match) => match.by(0, { type: 'free-seat', seat: 0 })],
  ['the operator, in the lobby', 'operator', lobby, byOperator({ type: 'cancel' })],
  ['the operator, in play', 'operator', running, byOperator({ type: 'cancel' })],
  [
    'the host’s erasure',
    'host-erased',
    laterLobby,
    (match) => match.run({ by: 'erasure', command: { type: 'cancel' } }),
  ],
  [
    'a declined seat',
    'declined',
    laterLobby,
    (match) => match.run({ by: 'decline', command: { type: 'cancel' } }),
  ],
  [
    'the end of its tournament',
    'tournament',
    laterLobby,
    (match) => match.run({ by: 'tournament', command: { type: 'cancel' } }),
  ],
  ['seats that stay empty', 'expired', lobby, expireAfter(14)],
  ['everyone’s silence', 'abandoned', running, expireAfter(30)],
] as const;

function tiedGame() {
  for (let seed = 0; ; seed++) {
    const match = playOn(TestMatch.started(termsFor('ninjan', { seats: 5 }), seed));
    if (match.state.result!.reason === 'tiebreak') return match;
  }
}
const claiming = (ruleset) => running(ruleset, { options: { victory: 'claim' } });
const draw = (match) => match.move(waitingFor(match.state)[0], { type: 'draw' });

const ENDINGS = [
  ...RULESETS.flatMap((ruleset) => SHARED.map((ending) => [ruleset, ...ending])),
  ['ninjan', 'the ninth round', 'score', running, playOn],
  ['ninjan', 'a tie-break', 'tiebreak', tiedGame, playOn],
  ['ninjan', 'a timeout of all seats', 'all-forfeited', timed('forfeit', 2), timeOut],
  ['ninjitsu', 'the target', 'target', running, playOn],
  ['ninjitsu', 'a claim', 'target', claiming, playOn],
  ['ninjitsu', 'the limit on turns', 'limit', (ruleset) => TestMatch.started(termsFor(ruleset)), draw],
];

describe('a record verifies', () => {
  it.each(ENDINGS)('for %s, ended by %s', (ruleset, _, reason, before, step) => {
    const match = before(ruleset);
    while (match.state.status === 'open' || match.state.status === 'running') step(match);

    expect(match.events.at(-1).data.reason).toBe(reason);
    expect(verdict(recordOf(match))).toBe('valid');
  });

  it('for every reason that there is', () => {
    const reasons = [...resultSchema.shape.reason.options, ...cancellationSchema.options];

    expect(new Set(ENDINGS.map(([, , reason]) => reason))).toEqual(new Set(reasons));
  });
});

it.each([
  ['timeout', timed('forfeit'), timeOut],
  ['nudge', running, (match) => nudge(match, 'forfeit')],
  ['expiry', lobby, expireAfter(14)],
])('a record does not verify with a %s that came early', (_, before, end) => {
  const match = before('ninjan');
  const { version, at } = match.state;
  end(match);
  const record = recordOf(match);
  for (const event of record.events.slice(version)) event.at = new Date(at + 59_999).toISOString();

  expect(judge(resealed(record)).failure).toEqual({
    seq: version + 1,
    reason: expect.stringContaining('has time until'),
  });
});
