import type { ChainEvent } from '../match/events.js';
import { createdMatch, evolve } from '../match/evolve.js';
import { cardsOf, type MatchNames, namesOf } from '../match/names.js';
import { seenEvent } from '../match/redact.js';
import { leaversOf, type MatchState, rulesetOf, waitingFor } from '../match/state.js';
import { occupantOf, promptOf } from '../match/view.js';
import { say } from '../messages/message.js';
import type { Speech } from '../messages/speech.js';
import type { Viewer } from '../rules/ruleset.js';
import type { RecordedPlayer } from './format.js';
import { type Frame, MAX_FRAMES, type Replay } from './replay-schema.js';

/** Events that are known to be right, and the state after the last. */
export interface EndedGame {
  readonly state: MatchState;
  readonly events: readonly ChainEvent[];
}

export function recordedNames(
  state: MatchState,
  players: readonly RecordedPlayer[],
  speech: Speech,
): MatchNames {
  const names = new Map(players.map(({ id, name }) => [id, name]));
  return namesOf(state, (id) => names.get(id) ?? say('name.unknown', { id: id.slice(-4) }), speech);
}

/** `state` is the game after the event. */
export function frameOf(
  state: MatchState,
  event: ChainEvent,
  endsCommand: boolean,
  viewer: Viewer,
  names: MatchNames,
): Frame {
  const { position } = state;
  const ruleset = rulesetOf(state);
  const seen = seenEvent(state, event, viewer, names);
  const waiting = endsCommand ? waitingFor(state) : [];
  const asked = waiting.filter((seat) => viewer === 'all' || viewer === seat);
  return {
    seq: event.seq,
    event: seen,
    text: seen.text,
    waitingFor: waiting,
    prompts: position ? asked.map((seat) => ({ seat, ...promptOf(state, position, seat, names) })) : [],
    left: leaversOf(state),
    table: position && ruleset.view(position, viewer, names.speech),
  };
}

function framesOf(
  { state: { id }, events }: EndedGame,
  viewer: Viewer,
  names: MatchNames,
  after: number,
): Frame[] {
  const frames: Frame[] = [];
  let state: MatchState | undefined;
  for (const event of events.slice(0, after + MAX_FRAMES)) {
    if (state) evolve(state, event);
    else state = createdMatch(id, event);
    if (event.seq <= after) continue;
    const endsCommand = events[event.seq]?.cause !== undefined;
    frames.push(frameOf(state, event, endsCommand, viewer, names));
  }
  return frames;
}

/** What every page of a replay says of the whole game. */
export function replayHeading(
  state: MatchState,
  viewer: Viewer,
  names: MatchNames,
): Omit<Replay, 'frames' | 'next'> {
  return {
    id: state.id,
    ruleset: state.terms.ruleset,
    rulesVersion: state.terms.rulesVersion,
    matchVersion: state.terms.matchVersion,
    status: state.status,
    version: state.version,
    as: String(viewer),
    you: typeof viewer === 'number' ? viewer : null,
    arranged: state.terms.deal !== null,
    options: state.terms.options,
    seats: state.seats.map((_seat, index) => occupantOf(state, index, names)),
    cards: cardsOf(state.terms, names.speech),
    result: state.result,
    cancellation: state.cancellation,
  };
}

/** The page of a replay that begins after event `after`. */
export function replayOf(
  game: EndedGame,
  players: readonly RecordedPlayer[],
  viewer: Viewer,
  speech: Speech,
  after = 0,
): Replay {
  const { state } = game;
  const names = recordedNames(state, players, speech);
  return {
    ...replayHeading(state, viewer, names),
    frames: framesOf(game, viewer, names, after),
    next: after + MAX_FRAMES < state.version ? after + MAX_FRAMES : null,
  };
}
