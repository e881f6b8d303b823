import type { MatchNames } from '../../domain/match/names.js';
import { type MatchState, rulesetOf, waitingFor } from '../../domain/match/state.js';
import { commonFields, ownFields } from '../../domain/match/view-json.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import { joined, type Utf8Text, utf8Text } from '../../infra/platform/utf8-text.js';
import type { Game } from './game.js';

function tableWriter(state: MatchState): (viewer: Viewer) => string {
  const [ruleset, { position }] = [rulesetOf(state), state];
  if (position && ruleset.viewWriter) return ruleset.viewWriter(position);
  return (viewer) => JSON.stringify(position && ruleset.view(position, viewer));
}

/** The views of a game at one version, as JSON. Each is written once, and so is the part that they share. */
export class ViewTexts {
  private readonly waiting: number[];
  private readonly opening: Utf8Text;
  private readonly table: (viewer: Viewer) => string;
  private readonly texts = new Map<Viewer, Utf8Text>();

  constructor(
    private readonly game: Game,
    private readonly names: MatchNames,
  ) {
    this.waiting = waitingFor(game.state);
    this.table = tableWriter(game.state);
    this.opening = utf8Text(`{${commonFields(game.state, names, this.waiting)},"table":`);
  }

  of(viewer: Viewer): Utf8Text {
    let text = this.texts.get(viewer);
    if (text === undefined) {
      const { state, secrets } = this.game;
      const own = ownFields(state, viewer, this.names, this.waiting, secrets.invite);
      text = joined(this.opening, utf8Text(`${this.table(viewer)},${own}}`));
      this.texts.set(viewer, text);
    }
    return text;
  }
}
