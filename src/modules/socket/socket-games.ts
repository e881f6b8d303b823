import { Injectable } from '@nestjs/common';
import { waitingFor } from '../../domain/match/state.js';
import { say } from '../../domain/messages/message.js';
import { SECOND_MS } from '../../domain/time.js';
import { OutcomeUnknown } from '../../infra/database/failures.js';
import type { Caller } from '../../infra/http/access.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { gameIdPipe } from '../games/game-access.js';
import { GameViews } from '../games/game-views.js';
import type { Game } from '../games/game.js';
import { PlayService } from '../games/play.service.js';
import { GameStreams } from '../streams/game-streams.js';
import { FollowLimits } from './follow-limits.js';
import { Following } from './following.js';
import type { Session } from './session.js';
import type { RequestId, RequestOf } from './socket.dto.js';

/** A feed that has not moved for this long has lost its database, and the request is better sent again. */
const PATIENCE_MS = 5 * SECOND_MS;

/** Following and moving over a socket, on the streams' feeds and the routes' command path. */
@Injectable()
export class SocketGames {
  constructor(
    private readonly streams: GameStreams,
    private readonly play: PlayService,
    private readonly views: GameViews,
    private readonly limits: FollowLimits,
  ) {}

  /** It takes the place of any earlier following of that game. */
  async follow(session: Session, request: RequestOf<'follow'>): Promise<void> {
    const gameId = gameIdPipe.transform(request.game);
    const start = await this.streams.startOf(gameId, session.caller, request, { hearsNewChat: true });
    session.followings.get(gameId)?.close();
    const free = this.limits.take(session, start.game.state);
    const following = new Following(session.wire, session.speech, gameId, request.views, start.isLost);
    session.followings.set(gameId, following);
    following.onClose(() => {
      session.followings.delete(gameId);
      free();
    });
    following.hold();
    this.streams.attach(following, start);
    await following.reach(1, PATIENCE_MS);
    if (following.release({ id: request.id, version: 1 })) return;
    following.close();
    await this.views.visible(gameId, session.caller, request.invite);
    throw new Overloaded();
  }

  unfollow(session: Session, { id, game }: RequestOf<'unfollow'>): void {
    session.followings.get(game.toLowerCase())?.close();
    session.reply(id);
  }

  /** The socket has been signed in with another token, whose views its games now need. */
  showAnew(session: Session): void {
    for (const [gameId, following] of session.followings)
      this.streams.showAnew(gameId, following, session.caller);
  }

  async move(session: Session, caller: Caller, { id, game: given, move }: RequestOf<'move'>): Promise<void> {
    const gameId = gameIdPipe.transform(given);
    const following = session.followings.get(gameId);
    if (!following) return this.replyAlone(session, id, await this.play.move(gameId, caller, move), caller);
    following.hold();
    try {
      const game = await this.play.move(gameId, caller, move);
      const { version } = game.state;
      if (following.version < version) {
        this.streams.refresh(gameId);
        await following.reach(version, PATIENCE_MS);
      }
      if (following.release({ id, version })) return;
      if (following.open && following.version < version) throw new OutcomeUnknown(say('trouble.lateUpdate'));
      await this.replyAlone(session, id, game, caller, following);
    } finally {
      following.release();
    }
  }

  /** For a game that is not followed, and for a repeated move, whose update has been sent before. */
  private async replyAlone(
    session: Session,
    id: RequestId,
    game: Game,
    caller: Caller,
    following?: Following,
  ): Promise<void> {
    const { state } = game;
    const standing = {
      game: state.id,
      version: state.version,
      status: state.status,
      waitingFor: waitingFor(state),
    };
    if (!following?.open) {
      session.reply(id, { ...standing, view: await this.views.afterCommand(game, caller) });
    } else if (following.wantsEveryView) {
      following.hold();
      session.reply(id, { ...standing, events: [], view: await this.views.afterCommand(game, caller) });
    } else {
      session.reply(id, { ...standing, events: [] });
    }
  }
}
