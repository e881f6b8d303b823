import type { ChainEvent } from '../match/events.js';
import { type MatchState, rulesetOf, setupOf } from '../match/state.js';
import type { DomainEvent, Move } from '../rules/ruleset.js';
import { situationOf } from './bot-game.js';
import type { Situation } from './strategy.js';

/** Only a deck that is built to loop makes a longer game. Its seats are then taken to go by the table alone. */
export const MAX_REMEMBERED_EVENTS = 3000;

/** What the seat knows at the point that `state` and `events` have reached. */
export function situationIn(state: MatchState, events: readonly DomainEvent[], seat: number): Situation {
  if (state.position === null) throw new Error(`Game ${state.id} has not started.`);
  return situationOf(
    rulesetOf(state),
    setupOf(state.terms, state.seats.length),
    state.position,
    events,
    seat,
  );
}

/** The move that a command made for a seat, if it made one: its own, or one made for it when time ran out. */
export function moveIn({ cause }: Pick<ChainEvent, 'cause'>): { seat: number; move: Move } | null {
  const command = cause?.command;
  return command && 'move' in command && command.move ? { seat: command.seat, move: command.move } : null;
}
