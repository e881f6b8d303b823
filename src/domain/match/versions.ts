import type { Ruleset } from '../rules/ruleset.js';
import type { Actor, Cause, Command } from './commands.js';
import type { Terms } from './terms.js';

/**
 * One version of the rules that all games share: seats, leaving, clocks and ranks. The versions share
 * their code, which asks these fields and never the number. A released version never changes.
 */
export interface MatchRules {
  readonly version: number;
  /** Who may send each command. A version lacks the commands that it does not list. */
  readonly senders: Readonly<Partial<Record<Command['type'], readonly Actor[]>>>;
  /** Seats that forfeit on time at the same instant leave as one, and not from the lowest up. */
  readonly forfeitTogether: boolean;
  /** A seat that its player did not give up is said to be removed, and not to have resigned. */
  readonly tellsRemovals: boolean;
  /** A game can be rated, do without holidays, and belong to a tournament. */
  readonly clubTerms: boolean;
  /** A game on a clock of minutes or hours does not wait two weeks for its players. */
  readonly shortLobbies: boolean;
}

const first: MatchRules = {
  version: 1,
  senders: {
    create: ['player'],
    join: ['player'],
    'free-seat': ['player'],
    start: ['player'],
    cancel: ['player', 'operator'],
    move: ['player', 'bot', 'standing-order'],
    resign: ['player', 'operator'],
    'set-order': ['player'],
    'time-out': ['clock'],
    nudge: ['player'],
    holiday: ['player'],
    credit: ['clock'],
    expire: ['clock'],
  },
  forfeitTogether: false,
  tellsRemovals: false,
  clubTerms: false,
  shortLobbies: false,
};

const second: MatchRules = {
  version: 2,
  senders: {
    ...first.senders,
    create: ['player', 'tournament'],
    join: ['player', 'rematch'],
    'seat-absent': ['clock', 'tournament'],
    'free-seat': ['player', 'operator', 'erasure'],
    cancel: ['player', 'operator', 'erasure', 'decline', 'tournament'],
    resign: ['player', 'operator', 'erasure', 'bot', 'tournament'],
    holiday: ['holiday'],
  },
  forfeitTogether: true,
  tellsRemovals: true,
  clubTerms: true,
  shortLobbies: true,
};

/** Every match version, from 1 up. */
export const matchVersions: readonly MatchRules[] = [first, second];

export function findMatchRules(version: number): MatchRules | undefined {
  return matchVersions[version - 1];
}

export function matchRulesOf({ terms }: { readonly terms: Terms }): MatchRules {
  const rules = findMatchRules(terms.matchVersion);
  if (!rules) throw new Error(`Match version ${terms.matchVersion} needs a newer Makimono.`);
  return rules;
}

/** The lowest match version that a ruleset can be played on. */
export function lowestMatchVersion(ruleset: Ruleset): number {
  return ruleset.minMatchVersion ?? first.version;
}

/** A command that concerns a player who did not send it. A version that cannot name its sender names the player. */
export function causeOnBehalf(
  game: { readonly terms: Terms },
  by: Exclude<Actor, 'player'>,
  playerId: string,
  command: Command,
): Cause {
  const canName = matchRulesOf(game).senders[command.type]?.includes(by);
  return canName ? { by, command } : { by: 'player', playerId, command };
}
