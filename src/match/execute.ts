import type { Cause } from './commands.js';
import { cancel, freeSeat, join, startEarly } from './decide/lobby.js';
import { move, resign, setOrder } from './decide/playing.js';
import { Run, type Sealer } from './decide/run.js';
import { credit, expire, holiday, nudge, timeOut } from './decide/timekeeping.js';
import type { ChainEvent } from './events.js';
import { Refusal } from './refusal.js';
import type { MatchState } from './state.js';

export { createMatch } from './decide/create.js';
export type { Sealer };

/**
 * Runs one command and returns its events, which are folded into `state` in place. A `Refusal`
 * is thrown before anything changes. A clock that has gone back is read as standing still.
 */
export function execute(state: MatchState, cause: Cause, now: number, sealer: Sealer): ChainEvent[] {
  const run = new Run(state, cause, Math.max(now, state.at), sealer);
  dispatch(run);
  return run.events;
}

function dispatch(run: Run): void {
  const { command } = run.cause;
  switch (command.type) {
    case 'create':
      throw new Refusal('not-allowed', 'The game exists already.');
    case 'join':
      return join(run, command);
    case 'free-seat':
      return freeSeat(run, command);
    case 'start':
      return startEarly(run);
    case 'cancel':
      return cancel(run);
    case 'move':
      return move(run, command);
    case 'resign':
      return resign(run, command);
    case 'set-order':
      return setOrder(run, command);
    case 'time-out':
      return timeOut(run, command);
    case 'nudge':
      return nudge(run, command);
    case 'holiday':
      return holiday(run, command);
    case 'credit':
      return credit(run, command);
    case 'expire':
      return expire(run);
  }
}
