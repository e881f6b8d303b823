import { bankAfterMove, bankAfterTimeout, passTime, startingBank } from './time-banks.js';
import type { Cause } from './commands.js';
import { type ChainEvent, isMatchEvent, type MatchEvent } from './events.js';
import { lapseMove, type MatchState, rulesetOf, type SeatState, setupOf } from './state.js';

/** The state after a game's first event, which is its `GameCreated`. */
export function createdMatch(id: string, event: ChainEvent): MatchState {
  if (!isMatchEvent(event) || event.type !== 'GameCreated') {
    throw new Error(`Game ${id} begins with ${event.type}, not with GameCreated.`);
  }
  const { commitment, arranged, deal = null, ...terms } = event.data;
  return {
    id,
    // After a leading spread, V8 would give each game's terms a shape of their own, which slows all code that reads them.
    terms: { deal: arranged ? deal : null, ...terms },
    commitment,
    createdAt: event.at,
    status: 'open',
    version: event.seq,
    head: event.hash,
    at: Date.parse(event.at),
    playedAt: Date.parse(event.at),
    idleMs: 0,
    seats: Array.from({ length: terms.seats }, () => null),
    seatings: 0,
    removedPlayers: [],
    departures: [],
    nextStream: 0,
    position: null,
    result: null,
    cancellation: null,
  };
}

/** Folds one more event into the state, in place. */
export function evolve(state: MatchState, event: ChainEvent): void {
  if (event.cause) beginCommand(state, event, event.cause);
  state.version = event.seq;
  state.head = event.hash;
  if (isMatchEvent(event)) evolveMatch(state, event);
  else evolveGame(state, event);
}

function evolveGame(state: MatchState, event: ChainEvent): void {
  if (!state.position) throw new Error(`${event.type} comes before the start of game ${state.id}.`);
  rulesetOf(state).evolve(state.position, event);
  if ('stream' in event.data && typeof event.data.stream === 'number')
    state.nextStream = event.data.stream + 1;
}

/** The state after all these events, the first of which is the game's first. */
export function fold(id: string, events: readonly ChainEvent[]): MatchState {
  let state: MatchState | undefined;
  for (const event of events) {
    if (state) evolve(state, event);
    else state = createdMatch(id, event);
  }
  if (!state) throw new Error(`Game ${id} has no events.`);
  return state;
}

function takenSeat(state: MatchState, index: number): SeatState {
  const seat = state.seats[index];
  if (!seat) throw new Error(`Seat ${index} of game ${state.id} is empty.`);
  return seat;
}

function beginCommand(state: MatchState, event: ChainEvent, { by, command }: Cause): void {
  passTime(state, Date.parse(event.at), command.type === 'credit' ? command.outages : []);
  if (by === 'player') state.idleMs = 0;
  if (command.type !== 'credit' && command.type !== 'holiday') state.playedAt = state.at;
  // A decision that can lapse neither costs time nor earns any.
  if ('n' in command && lapseMove(state, command.seat)) return;
  if ((command.type === 'time-out' || command.type === 'nudge') && command.move) {
    takenSeat(state, command.seat).autoplayedSeq = event.seq;
  }
  if (command.type !== 'move') return;

  const seat = takenSeat(state, command.seat);
  const { clock } = state.terms;
  if (clock) seat.bankMs = bankAfterMove(clock, seat.bankMs);
  // A standing order is no sign that its player is still there.
  if (by === 'standing-order') return;
  if (!clock) seat.bankMs = startingBank(null);
  seat.timeoutsInARow = 0;
  seat.lastMoveSeq = event.seq;
  seat.moves++;
}

function end(state: MatchState, status: 'finished' | 'cancelled'): void {
  state.status = status;
  if (state.position) rulesetOf(state).close(state.position);
}

function evolveMatch(state: MatchState, { type, data }: MatchEvent): void {
  switch (type) {
    case 'GameCreated':
      throw new Error(`Game ${state.id} is created twice.`);
    case 'SeatTaken':
      state.seatings++;
      state.seats[data.seat] = {
        playerId: data.playerId,
        bot: data.bot,
        entropy: data.entropy,
        left: false,
        leftBecause: null,
        bankMs: startingBank(state.terms.clock),
        timeoutsInARow: 0,
        holidayUntil: 0,
        order: null,
        orderChanges: 0,
        lastMoveSeq: 0,
        autoplayedSeq: 0,
        moves: 0,
        waitedMs: 0,
        lapsing: null,
      };
      return;
    case 'SeatFreed':
      state.seats[data.seat] = null;
      if (data.removed && data.playerId) state.removedPlayers = [...state.removedPlayers, data.playerId];
      return;
    case 'GameStarted':
      state.status = 'running';
      state.seats = state.seats.filter((seat) => seat !== null);
      state.position = rulesetOf(state).initial(setupOf(state.terms, data.seats));
      return;
    case 'SeatLeft': {
      takenSeat(state, data.seat).left = true;
      takenSeat(state, data.seat).leftBecause = data.reason;
      const earlier = state.departures.filter(
        (group) => !group.some((seat) => data.together?.includes(seat)),
      );
      state.departures = [...earlier, data.together?.filter((seat) => seat <= data.seat) ?? [data.seat]];
      return;
    }
    case 'StandingOrderSet':
      takenSeat(state, data.seat).order = data.order ?? null;
      takenSeat(state, data.seat).orderChanges++;
      return;
    case 'TimeRanOut':
      takenSeat(state, data.seat).timeoutsInARow = data.inARow;
      if (state.terms.clock) takenSeat(state, data.seat).bankMs = bankAfterTimeout(state.terms.clock);
      return;
    case 'HolidayStarted':
      takenSeat(state, data.seat).holidayUntil = Date.parse(data.until);
      return;
    case 'HolidayEnded':
      takenSeat(state, data.seat).holidayUntil = 0;
      return;
    case 'SeatNudged':
    case 'OutageCredited':
      return;
    case 'GameFinished':
      state.result = data;
      end(state, 'finished');
      return;
    case 'GameCancelled':
      state.cancellation = data.reason;
      end(state, 'cancelled');
      return;
  }
}
