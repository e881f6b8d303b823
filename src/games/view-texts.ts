import type { MatchNames } from '../match/names.js';
import { type MatchState, rulesetOf } from '../match/state.js';
import { commonView, ownView } from '../match/view.js';
import type { Viewer } from '../rules/ruleset.js';
import type { Game } from './game.js';

function tableWriter(state: MatchState): (viewer: Viewer) => string {
  const [ruleset, { game }] = [rulesetOf(state), state];
  if (game && ruleset.viewWriter) return ruleset.viewWriter(game);
  return (viewer) => JSON.stringify(game && ruleset.view(game, viewer));
}

/** The views of a game at one version, as JSON. Each is written once, and so is the part that they share. */
export class ViewTexts {
  private readonly waiting: readonly number[];
  private readonly opening: string;
  private readonly table: (viewer: Viewer) => string;
  private readonly texts = new Map<Viewer, string>();

  constructor(
    private readonly game: Game,
    private readonly names: MatchNames,
  ) {
    const common = commonView(game.state, names);
    this.waiting = common.waitingFor;
    this.table = tableWriter(game.state);
    this.opening = `${JSON.stringify(common).slice(0, -1)},`;
  }

  of(viewer: Viewer): string {
    let text = this.texts.get(viewer);
    if (text === undefined) {
      const { state, secrets } = this.game;
      const own = ownView(state, viewer, this.names, this.waiting, secrets.invite);
      text = `${this.opening}"table":${this.table(viewer)},${JSON.stringify(own).slice(1)}`;
      this.texts.set(viewer, text);
    }
    return text;
  }
}
