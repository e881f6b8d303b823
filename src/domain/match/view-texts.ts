import type { Viewer } from '../rules/ruleset.js';
import type { MatchNames } from './names.js';
import type { MatchState } from './state.js';
import { ownView, sharedView } from './view.js';

export type ViewWriter = (viewer: Viewer, invite?: string) => string;

/** Gives what `viewOf` does, as JSON, for several viewers of one state. The part that they share is written once. */
export function viewWriter(
  state: MatchState,
  names: MatchNames,
  waiting: number[],
  title: string | null = null,
): ViewWriter {
  const opening = JSON.stringify(sharedView(state, names, waiting, title)).slice(0, -1);
  return (viewer, invite) =>
    `${opening},${JSON.stringify(ownView(state, viewer, names, waiting, invite)).slice(1)}`;
}
