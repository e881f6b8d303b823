import { type ChainEvent, isMatchEvent } from '../match/events.js';
import { createdMatch, evolve } from '../match/evolve.js';
import { type MatchState, rulesetOf, setupOf } from '../match/state.js';
import { at } from '../rules/lists.js';
import type { DomainEvent, Move } from '../rules/ruleset.js';
import { situationOf } from './bot-game.js';
import type { Situation } from './strategy.js';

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
export function moveIn({ cause }: ChainEvent): { seat: number; move: Move } | null {
  const command = cause?.command;
  return command && 'move' in command && command.move ? { seat: command.seat, move: command.move } : null;
}

/** Each move of a game, with the situation just before it. A situation is good until the next is asked for. */
export function* decisionsIn(
  gameId: string,
  events: readonly ChainEvent[],
): Generator<{ seq: number; move: Move; state: MatchState; situation: Situation }> {
  const state = createdMatch(gameId, at(events, 0));
  const past: DomainEvent[] = [];
  for (const event of events.slice(1)) {
    const made = moveIn(event);
    if (made)
      yield { seq: event.seq, move: made.move, state, situation: situationIn(state, past, made.seat) };
    evolve(state, event);
    if (!isMatchEvent(event)) past.push({ type: event.type, data: event.data });
  }
}
