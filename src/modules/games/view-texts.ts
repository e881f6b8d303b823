import { type MatchNames, namesOf, type PlayerNames } from '../../domain/match/names.js';
import { waitingFor } from '../../domain/match/state.js';
import { viewSchema } from '../../domain/match/view-schema.js';
import { OWN_FIELDS, ownView, sharedView } from '../../domain/match/view.js';
import type { Speech } from '../../domain/messages/speech.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import { jsonWriter } from '../../infra/http/json-writer.js';
import type { Game } from './game.js';

const sharedJson = jsonWriter(viewSchema.omit(OWN_FIELDS));
const ownJson = jsonWriter(viewSchema.pick(OWN_FIELDS));

/** What has been written for the readers of one speech. */
interface Worded {
  readonly names: MatchNames;
  opening: string | undefined;
  readonly views: Map<Viewer, string>;
}

/** Gives what `viewOf` does, as JSON, for the viewers of one state. Each is written once, and so is what they share. */
export class ViewTexts {
  readonly waitingFor: number[];
  private readonly worded: Worded[] = [];

  constructor(
    readonly game: Game,
    private readonly players: PlayerNames,
  ) {
    this.waitingFor = waitingFor(game.state);
  }

  names(speech: Speech): MatchNames {
    return this.wordedIn(speech).names;
  }

  of(viewer: Viewer, speech: Speech, invite?: string): string {
    const worded = this.wordedIn(speech);
    // One viewer's readers need not all get the invite.
    if (invite !== undefined) return this.write(viewer, worded, invite);
    let text = worded.views.get(viewer);
    if (text === undefined) worded.views.set(viewer, (text = this.write(viewer, worded)));
    return text;
  }

  private write(viewer: Viewer, worded: Worded, invite?: string): string {
    const { state, title } = this.game;
    const { names } = worded;
    worded.opening ??= sharedJson(sharedView(state, names, this.waitingFor, title)).slice(0, -1);
    return `${worded.opening},${ownJson(ownView(state, viewer, names, this.waitingFor, invite)).slice(1)}`;
  }

  private wordedIn(speech: Speech): Worded {
    for (const worded of this.worded) if (worded.names.speech === speech) return worded;
    const names = namesOf(this.game.state, this.players, speech);
    const worded = { names, opening: undefined, views: new Map() };
    this.worded.push(worded);
    return worded;
  }
}
