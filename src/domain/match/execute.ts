import { say } from '../messages/message.js';
import type { Cause, Command, CommandOf } from './commands.js';
import { requireSender } from './decide/guards.js';
import { cancel, freeSeat, join, seatAbsent, startEarly } from './decide/lobby.js';
import { move, resign, setOrder } from './decide/playing.js';
import { Run, type Sealer } from './decide/run.js';
import { credit, expire, holiday, nudge, timeOut } from './decide/timekeeping.js';
import type { ChainEvent } from './events.js';
import { Refusal } from './refusal.js';
import type { MatchState } from './state.js';

export { createMatch } from './decide/create.js';
export type { Sealer };

const DECIDERS: { [Type in Command['type']]: (run: Run, command: CommandOf<Type>) => void } = {
  create: () => {
    throw new Refusal('not-allowed', say('refusal.exists'));
  },
  join,
  'free-seat': freeSeat,
  start: startEarly,
  cancel,
  move,
  resign,
  'set-order': setOrder,
  'time-out': timeOut,
  nudge,
  holiday,
  credit,
  expire,
  'seat-absent': seatAbsent,
};

/**
 * Runs one command and returns its events, which are folded into `state` in place. A `Refusal`
 * is thrown before anything changes. A clock that has gone back is read as standing still.
 */
export function execute(state: MatchState, cause: Cause, now: number, sealer: Sealer): ChainEvent[] {
  const run = new Run(state, cause, Math.max(now, state.at), sealer);
  requireSender(run.rules, cause);
  dispatch(run, cause.command.type, cause.command);
  return run.events;
}

function dispatch<Type extends Command['type']>(run: Run, type: Type, command: CommandOf<Type>): void {
  DECIDERS[type](run, command);
}
