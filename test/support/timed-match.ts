import type { Refusal } from '../../src/domain/match/refusal.js';
import { decisionNumber } from '../../src/domain/match/state.js';
import type { ClockTerms, Penalty } from '../../src/domain/match/terms.js';
import { isoTime } from '../../src/domain/time.js';
import { dueCommand } from '../../src/modules/clocks/due-command.js';
import { START_TIME, termsFor, TestMatch } from './match.js';

/** A time, counted from the start of the match. */
export const at = (ms: number) => isoTime(START_TIME + ms);

export class TimedMatch extends TestMatch {
  constructor(clock: ClockTerms | null, { seats = 2, joined = seats, ruleset = 'ninjan' }: Setting = {}) {
    super(termsFor(ruleset, { clock, seats }));
    for (let index = 1; index < joined; index++) this.join(index);
  }

  wait(ms: number) {
    this.now += ms;
    return this;
  }

  seat(index: number) {
    return this.view('spectator').seats[index]!;
  }

  /** Does all that is due, as the sweep would, and gives the events. */
  sweep() {
    const before = this.events.length;
    for (let due; (due = dueCommand(this.state, this.now));) this.run(due);
    return this.events.slice(before);
  }

  timeOut(seat: number, penalty: Penalty = 'autoplay') {
    return this.run({ by: 'clock', command: { type: 'time-out', ...this.penalty(seat, penalty) } });
  }

  nudge(player: number, seat: number, penalty: Penalty = 'autoplay') {
    return this.by(player, { type: 'nudge', penalty, ...this.penalty(seat, penalty) });
  }

  holiday(seat: number, ms: number | null) {
    return this.by(seat, { type: 'holiday', seat, until: ms === null ? null : isoTime(this.now + ms) });
  }

  credit(...spans: [from: number, to: number][]) {
    const outages = spans.map(([from, to]) => ({ from: at(from), to: at(to) }));
    return this.run({ by: 'clock', command: { type: 'credit', outages } });
  }

  private penalty(seat: number, penalty: Penalty) {
    const move = penalty === 'autoplay' ? (this.legalMoves(seat)[0] ?? null) : null;
    return { seat, n: decisionNumber(this.state, seat), move };
  }
}

interface Setting {
  seats?: number;
  joined?: number;
  ruleset?: string;
}

/** The code that the command is refused with. */
export function refusalOf(command: () => unknown) {
  try {
    command();
    return 'accepted';
  } catch (error) {
    return (error as Refusal).code;
  }
}
