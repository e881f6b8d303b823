import type { MatchNames } from '../match/names.js';
import { commonView, ownView } from '../match/view.js';
import type { Viewer } from '../rules/ruleset.js';
import type { Game } from './game.js';

/** The views of a game at one version, as JSON. Each is written once, and so is the part that they share. */
export class ViewTexts {
  private readonly waiting: readonly number[];
  private readonly opening: string;
  private readonly texts = new Map<Viewer, string>();

  constructor(
    private readonly game: Game,
    private readonly names: MatchNames,
  ) {
    const common = commonView(game.state, names);
    this.waiting = common.waitingFor;
    this.opening = `${JSON.stringify(common).slice(0, -1)},`;
  }

  of(viewer: Viewer): string {
    let text = this.texts.get(viewer);
    if (text === undefined) {
      const { state, secrets } = this.game;
      const own = ownView(state, viewer, this.names, this.waiting, secrets.invite);
      this.texts.set(viewer, (text = this.opening + JSON.stringify(own).slice(1)));
    }
    return text;
  }
}
