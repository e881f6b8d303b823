import type { Chance } from '../rules/chance.js';
import type { GameTypes, Play, Ruleset } from '../rules/ruleset.js';

/** The rules at work on a bare state, with no match, chain or store around them. */
export class LocalPlay<T extends GameTypes = GameTypes> implements Play<T> {
  constructor(
    private readonly ruleset: Ruleset<T>,
    readonly state: T['state'],
    readonly chance: Chance,
    public eventCount = 0,
    /** Where to keep the events, if they are wanted. */
    private readonly log: T['event'][] | null = null,
  ) {}

  emit(event: T['event']): void {
    this.ruleset.evolve(this.state, event);
    this.eventCount++;
    this.log?.push(event);
  }
}
