import { Injectable } from '@nestjs/common';
import { rulesetOf } from '../../domain/match/state.js';
import type { Speech } from '../../domain/messages/speech.js';
import { speechOf } from '../../domain/messages/speeches.js';
import { type Scene, sceneOf } from '../../domain/pictures/scene.js';
import type { Caller } from '../../infra/http/access.js';
import { CardLists } from './card-lists.js';
import { GameViews } from './game-views.js';
import type { Moment } from './play.dto.js';

export interface SeenScene {
  readonly scene: Scene;
  /** It is what anyone at all is shown. */
  readonly isForAnyone: boolean;
}

/** What pictures and texts of a table are made from: a view, refused and redacted as the view's own route does it. */
@Injectable()
export class GameScenes {
  constructor(
    private readonly views: GameViews,
    private readonly cardLists: CardLists,
  ) {}

  async of(
    id: string,
    caller: Caller | null,
    query: Moment,
    holder: string,
    { language }: Speech,
  ): Promise<SeenScene> {
    const speech = speechOf(language);
    const game = await this.views.visible(id, caller, query.invite);
    const view = await this.views.viewIn(game, caller, query, holder, speech);
    const cards = await this.cardLists.definitions(game.state, holder, speech);
    return {
      scene: sceneOf(view, rulesetOf(game.state).name, cards, speech),
      isForAnyone:
        caller === null && view.visibility !== 'private' && (query.as ?? 'spectator') === 'spectator',
    };
  }
}
