import type { Chance } from '../../rules/chance.js';
import type { DomainEvent, Play } from '../../rules/ruleset.js';
import { isoTime } from '../../time.js';
import type { Cause } from '../commands.js';
import type { ChainEvent, MatchEvent, UnsealedEvent } from '../events.js';
import { evolve } from '../evolve.js';
import type { MatchState } from '../state.js';
import { type MatchRules, matchRulesOf } from '../versions.js';

/** What a game's secret seed is used for: its commitment, the hashes of its events, and its chance. */
export interface Sealer {
  readonly commitment: string;
  hash(previous: string, event: UnsealedEvent): string;
  chance(entropies: readonly string[], firstStream: number): Chance;
}

export function seal(sealer: Sealer, previous: string, event: UnsealedEvent): ChainEvent {
  const hash = sealer.hash(previous, event);
  const { seq, at, type, data, cause } = event;
  return cause ? { seq, at, type, data, cause, hash } : { seq, at, type, data, hash };
}

/** One command as it runs: it numbers, hashes and folds each event. To the ruleset it is the `Play`. */
export class Run implements Play {
  readonly events: ChainEvent[] = [];
  readonly rules: MatchRules;
  private readonly at: string;

  constructor(
    readonly match: MatchState,
    readonly cause: Cause,
    readonly now: number,
    private readonly sealer: Sealer,
  ) {
    this.rules = matchRulesOf(match);
    this.at = isoTime(now);
  }

  get state(): object {
    if (!this.match.position) throw new Error(`Game ${this.match.id} has not started.`);
    return this.match.position;
  }

  private chanceInUse: Chance | undefined;

  get chance(): Chance {
    const { seats, nextStream } = this.match;
    return (this.chanceInUse ??= this.sealer.chance(
      seats.map((seat) => seat?.entropy ?? ''),
      nextStream,
    ));
  }

  get eventCount(): number {
    return this.match.version;
  }

  emit({ type, data }: DomainEvent): void {
    const { at, cause, match } = this;
    const seq = match.version + 1;
    const unsealed = this.events.length === 0 ? { seq, at, type, data, cause } : { seq, at, type, data };
    const event = seal(this.sealer, match.head, unsealed);
    this.events.push(event);
    evolve(match, event);
  }

  /** The same as `emit`, but typed for the events that all games share. */
  record(event: MatchEvent): void {
    this.emit(event);
  }
}
