import { movementsOf } from '../../../src/domain/match/movements.js';
import type { Speech } from '../../../src/domain/messages/speech.js';
import type { RecordedPlayer } from '../../../src/domain/record/format.js';
import type { Replay } from '../../../src/domain/record/replay-schema.js';
import { type EndedGame, replayOf } from '../../../src/domain/record/replay.js';
import type { Viewer } from '../../../src/domain/rules/ruleset.js';

/** A page of a replay as the API gives it with `movements=true`, by which the table flies its cards. */
export function replayWithMovements(
  game: EndedGame,
  players: readonly RecordedPlayer[],
  viewer: Viewer,
  speech: Speech,
  after: number,
): Replay {
  const replay = replayOf(game, players, viewer, speech, after);
  const frames = replay.frames.map((frame) => {
    const event = game.events[frame.seq - 1];
    return {
      ...frame,
      event: { ...frame.event, movements: event && movementsOf(game.state, event, viewer) },
    };
  });
  return { ...replay, frames };
}
