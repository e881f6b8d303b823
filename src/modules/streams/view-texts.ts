import type { MatchNames } from '../../domain/match/names.js';
import type { MatchState } from '../../domain/match/state.js';
import { viewSchema } from '../../domain/match/view-schema.js';
import { OWN_FIELDS, ownView, sharedView } from '../../domain/match/view.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import { jsonWriter } from '../../infra/http/json-writer.js';

export type ViewWriter = (viewer: Viewer, invite?: string) => string;

const sharedJson = jsonWriter(viewSchema.omit(OWN_FIELDS));
const ownJson = jsonWriter(viewSchema.pick(OWN_FIELDS));

/** Gives what `viewOf` does, as JSON, for several viewers of one state. The part that they share is written once. */
export function viewWriter(
  state: MatchState,
  names: MatchNames,
  waiting: number[],
  title: string | null = null,
): ViewWriter {
  const opening = sharedJson(sharedView(state, names, waiting, title)).slice(0, -1);
  return (viewer, invite) => `${opening},${ownJson(ownView(state, viewer, names, waiting, invite)).slice(1)}`;
}
