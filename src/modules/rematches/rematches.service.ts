import { Injectable } from '@nestjs/common';
import { requireSeatOf } from '../../domain/match/decide/guards.js';
import { callOffIfStale } from '../../domain/match/offers.js';
import { hasEnded, type MatchState } from '../../domain/match/state.js';
import type { View } from '../../domain/match/view-schema.js';
import { say } from '../../domain/messages/message.js';
import { Database } from '../../infra/database/database.js';
import { isDatabaseAway, OutcomeUnknown } from '../../infra/database/failures.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { DealSource } from '../games/deal-source.js';
import { GameCommands } from '../games/game-commands.js';
import { GameLoader } from '../games/game-loader.js';
import { GameViews } from '../games/game-views.js';
import type { Game } from '../games/game.js';
import { TakeSeat } from '../games/lobby.dto.js';
import { LobbyService } from '../games/lobby.service.js';
import { ViewQuery } from '../games/play.dto.js';
import { submitAll } from '../games/submit-all.js';
import { nextBot, rematchTerms } from './rematch-terms.js';
import type { AskForRematch } from './rematches.dto.js';

/** Each new rematch sends invitations, so asking and cancelling must not go on for ever. */
const MAX_CALLED_OFF = 5;

function fellThrough({ status, position }: MatchState): boolean {
  return status === 'cancelled' && position === null;
}

/** Those who ask agree on the rematch's id first. Creating a game under an id that exists gives that game. */
@Injectable()
export class RematchesService {
  constructor(
    private readonly database: Database,
    private readonly deals: DealSource,
    private readonly loader: GameLoader,
    private readonly views: GameViews,
    private readonly commands: GameCommands,
    private readonly lobby: LobbyService,
  ) {}

  async find(id: string, caller: Caller): Promise<View> {
    await this.playedBy(id, caller);
    const { rematch } = await this.latest(id);
    if (!rematch || fellThrough(rematch)) {
      throw new Problem('rematch-not-found', say('lookup.rematch'));
    }
    return this.views.view(rematch.id, caller, new ViewQuery(), caller.playerId);
  }

  async ask(id: string, caller: Caller, request: AskForRematch): Promise<View> {
    const { state: ended, title } = await this.playedBy(id, caller);
    if (!hasEnded(ended)) throw new Problem('game-in-progress', say('denied.earlyRematch'));
    if (!ended.position) throw new Problem('game-not-started', say('denied.neverPlayed'));
    const { rematch: offered } = await this.latest(id);
    if (offered) await this.commands.submit(offered.id, ({ state }, now) => callOffIfStale(state, now));
    const rematchId = await this.agreeOnId(id);
    await this.lobby.open(rematchId, caller, rematchTerms(ended), request.entropy ?? '', title);
    try {
      await submitAll(this.commands, rematchId, ({ state }) => nextBot(ended, state));
      return await this.lobby.join(rematchId, caller, Object.assign(new TakeSeat(), request));
    } catch (cause) {
      // The rematch is stored by now, so this must not be answered as "nothing was changed".
      throw isDatabaseAway(cause) ? new OutcomeUnknown(say('trouble.awayInRematch'), { cause }) : cause;
    }
  }

  private async playedBy(id: string, caller: Caller): Promise<Game> {
    const game = await this.views.visible(id, caller);
    requireSeatOf(game.state, caller.playerId);
    return game;
  }

  private async latest(gameId: string): Promise<{ rematch?: MatchState; calledOff: number }> {
    const row = await this.database.prisma.rematch.findUnique({ where: { gameId } });
    const game = row && (await this.loader.current(row.rematchId));
    return { rematch: game?.state, calledOff: row?.calledOff ?? 0 };
  }

  /** The first id that anyone offers stands, until its game falls through. */
  private async agreeOnId(gameId: string): Promise<string> {
    const latest = await this.latest(gameId);
    if (latest.rematch && !fellThrough(latest.rematch)) return latest.rematch.id;
    const calledOff = latest.calledOff + (latest.rematch ? 1 : 0);
    if (calledOff >= MAX_CALLED_OFF) {
      throw new Problem('too-many-changes', say('limit.rematches', { count: MAX_CALLED_OFF }));
    }
    const rematches = this.database.prisma.rematch;
    const offer = { rematchId: this.deals.gameId(), calledOff };
    await rematches.createMany({ data: { gameId, ...offer }, skipDuplicates: true });
    await rematches.updateMany({ where: { gameId, calledOff: { lt: calledOff } }, data: offer });
    return (await rematches.findUniqueOrThrow({ where: { gameId } })).rematchId;
  }
}
