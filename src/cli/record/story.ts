import { seenEvent } from '../../domain/match/redact.js';
import { rulesetOf } from '../../domain/match/state.js';
import { ENGLISH } from '../../domain/messages/english.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import type { RecordedPlayer } from '../../domain/record/format.js';
import { type EndedGame, recordedNames } from '../../domain/record/replay.js';

/** An ended game in lines of text. What a command caused stands indented under it. */
export function* storyOf(
  { state, events }: EndedGame,
  players: readonly RecordedPlayer[],
  viewer: Viewer,
): Generator<string> {
  const names = recordedNames(state, players, ENGLISH);
  const eyes =
    viewer === 'all'
      ? 'with every card shown'
      : `as ${viewer === 'spectator' ? 'a spectator' : ENGLISH.text(names.seat(viewer))} saw it`;
  yield `${ENGLISH.text(rulesetOf(state).name)}, game ${state.id} of ${state.createdAt.slice(0, 10)}, ${eyes}.`;
  yield '';
  const width = String(state.version).length;
  for (const event of events) {
    const { text } = seenEvent(state, event, viewer, names);
    yield `${String(event.seq).padStart(width)}  ${event.cause ? '' : '  '}${text}`;
  }
  if (!state.result) return;
  yield '';
  const { ranks, scores } = state.result;
  const standings = ranks.map((rank, seat) => ({ rank, seat })).sort((a, b) => a.rank - b.rank);
  for (const { rank, seat } of standings) {
    const left = state.seats[seat]?.left ? ', left' : '';
    yield `${rank}. ${ENGLISH.text(names.seat(seat))} (seat ${seat}${left}): ${scores[seat] ?? 0}`;
  }
}
