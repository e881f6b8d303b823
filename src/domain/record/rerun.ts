import { isObject, sameJson } from '../json.js';
import { type Cause, causeSchema } from '../match/commands.js';
import type { UnsealedEvent } from '../match/events.js';
import { createMatch, execute, type Sealer } from '../match/execute.js';
import { Refusal } from '../match/refusal.js';
import type { MatchState } from '../match/state.js';
import { findMatchRules } from '../match/versions.js';
import { type Message, say, sentences, type Text } from '../messages/message.js';
import { findRuleset } from '../rules/catalogue.js';
import { faultsOf } from '../rules/faults.js';
import { MAX_DEPTH, MAX_VALUES, whyNoLink } from './broken-link.js';
import { type CauseParser, causeParserFor, unknownTermAt } from './cause-parser.js';
import { sealerOf } from './chain.js';
import { type UncheckedRecord, Unreadable } from './format.js';
import { fieldAt, firstDifference, fitsWithin, shown } from './json-values.js';
import type { Primitives } from './primitives.js';
import { Flaw } from './report.js';

const MAX_REASONS = 10;
const TIME_LENGTH = '2027-01-01T12:00:00.000Z'.length;

/** Terms can have hundreds of faults, of which a few say enough. */
function briefly({ text, reasons }: Refusal): Text {
  const [first, ...rest] = reasons.slice(0, MAX_REASONS).map(({ detail }) => detail);
  return first ? sentences(first, ...rest) : text;
}

export type History = Pick<UncheckedRecord, 'gameId' | 'seed' | 'events'>;

/**
 * Runs the recorded commands again. As their sealer it holds each event that the rules give to the
 * recorded one at once, so that a good event is hashed once and no work goes beyond the record.
 */
class Rerun implements Sealer {
  readonly commitment: string;
  readonly chance: Sealer['chance'];
  /** How many events have been found right, and the hash of the last. */
  private checked = 0;
  private head: string;
  /** Any game's commands, until the first event has named the rules. */
  private causes: CauseParser = causeSchema;

  constructor(
    private readonly history: History,
    private readonly sealer: Sealer,
  ) {
    this.commitment = sealer.commitment;
    this.chance = sealer.chance.bind(sealer);
    this.head = history.gameId;
  }

  run(): MatchState {
    this.requireCommitment();
    this.requireKnownRules();
    try {
      const { state } = createMatch(this.history.gameId, this.nextCause(), this.nextTime(), this);
      while (this.checked < this.history.events.length) {
        const events = execute(state, this.nextCause(), this.nextTime(), this);
        if (events.length === 0) throw this.flaw(say('flaw.idleCommand'));
      }
      return state;
    } catch (error) {
      if (error instanceof Flaw || error instanceof Unreadable) throw error;
      const reason = error instanceof Refusal ? briefly(error) : (error as Error).message.slice(0, 500);
      throw this.flaw(say('flaw.refused', { reason }));
    }
  }

  hash(previous: string, event: UnsealedEvent): string {
    const recorded = this.next;
    const { seq, at, type, data, cause } = event;
    if (this.checked === this.history.events.length) {
      throw new Flaw('ending', seq, say('flaw.midCommand', { type }));
    }
    const hash = this.sealer.hash(previous, event);
    const expected = cause ? { seq, at, type, data, cause, hash } : { seq, at, type, data, hash };
    if (!sameJson(expected, recorded)) {
      const difference = firstDifference(expected, recorded);
      throw this.flaw(
        say('flaw.difference', {
          pointer: difference.pointer,
          expected: difference.expected,
          found: difference.found,
        }),
      );
    }
    this.checked++;
    return (this.head = hash);
  }

  private get next(): unknown {
    return this.history.events[this.checked];
  }

  private requireCommitment(): void {
    const published = fieldAt(this.next, 'data', 'commitment');
    if (published === this.commitment) return;
    const reason = published === undefined ? say('flaw.noCreation') : say('flaw.seed');
    throw new Flaw('commitment', 1, reason);
  }

  private requireKnownRules(): void {
    const { ruleset, rulesVersion, matchVersion } = fieldAt(this.next, 'data') as Record<string, unknown>;
    if (typeof ruleset !== 'string' || typeof rulesVersion !== 'number') return;
    const known = findRuleset(ruleset, rulesVersion);
    if (known) this.causes = causeParserFor(known);
    if ((known && typeof matchVersion === 'number' && findMatchRules(matchVersion)) || this.brokenLink())
      return;
    throw new Unreadable(
      say('unreadable.laterRules', {
        version: String(rulesVersion),
        ruleset: shown(ruleset),
        matchVersion: shown(matchVersion),
      }),
    );
  }

  private nextCause(): Cause {
    const cause = isObject(this.next) ? this.next.cause : undefined;
    if (cause === undefined) throw this.flaw(say('flaw.noCause'));
    if (!fitsWithin(cause, MAX_VALUES, MAX_DEPTH)) throw this.flaw(say('flaw.largeCommand'));
    const parsed = this.causes.safeParse(cause);
    if (parsed.success) return parsed.data;
    const unknown = this.checked === 0 ? unknownTermAt(parsed.error, cause) : undefined;
    if (unknown !== undefined && !this.brokenLink()) {
      const where = unknown.slice(0, 200);
      throw new Unreadable(say('unreadable.laterTerms', { where }));
    }
    const [fault] = faultsOf(parsed.error, '/cause');
    throw this.flaw(
      say('flaw.malformedCommand', {
        pointer: fault?.pointer.slice(0, 200) ?? '',
        detail: fault?.detail ?? '',
      }),
    );
  }

  private nextTime(): number {
    // Its exact form is checked with the event, for which the rules write this time out again.
    const at = isObject(this.next) ? this.next.at : undefined;
    const time = typeof at === 'string' && at.length === TIME_LENGTH ? Date.parse(at) : NaN;
    if (Number.isNaN(time)) throw this.flaw(say('flaw.time'));
    return time;
  }

  private brokenLink(): Message | undefined {
    return whyNoLink(this.next, this.checked + 1, (event) => this.sealer.hash(this.head, event));
  }

  /** The flaw of the next event: in the chain if that is broken, and otherwise the one given. */
  private flaw(reason: Message): Flaw {
    const broken = this.brokenLink();
    return new Flaw(broken ? 'chain' : 'rules', this.checked + 1, broken ?? reason);
  }
}

/** The state after a history that need not have ended. Throws its first `Flaw`, or `Unreadable`. */
export function rerun(history: History, primitives: Primitives): MatchState {
  return new Rerun(history, sealerOf(primitives, history.gameId, history.seed)).run();
}
