import { Flaw, Unreadable } from '../../domain/record/plain-errors.js';
import { prove } from '../../domain/record/verify.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';
import { type Found, INVALID, placeOf, recordsIn, UNREADABLE, VALID, whyUnreadable } from './files.js';
import { harmless, print } from './print.js';
import { storyOf } from './story.js';

async function tell(found: Found, viewer: Viewer): Promise<void> {
  if ('error' in found) throw new Unreadable(found.error);
  const game = prove(found.record, nodePrimitives);
  const seats = game.state.seats.length;
  if (typeof viewer === 'number' && viewer >= seats) {
    throw new Unreadable(`This game has seats 0 to ${seats - 1}.`);
  }
  await print([...(found.index > 1 ? [''] : []), ...storyOf(game, found.record.players, viewer)]);
}

/** It stops at the first record that it cannot tell. */
export async function replayFile(file: string, viewer: Viewer): Promise<number> {
  for await (const found of recordsIn([file])) {
    try {
      await tell(found, viewer);
    } catch (error) {
      const invalid = error instanceof Flaw;
      const why = invalid ? `It is invalid at event ${error.seq}. ${error.message}` : whyUnreadable(error);
      console.error(harmless(`makimono: ${placeOf(found)}: ${why}`));
      return invalid ? INVALID : UNREADABLE;
    }
  }
  return VALID;
}
