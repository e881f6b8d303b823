import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { playerIdsOf } from '../../../domain/match/state.js';
import { type Message, say } from '../../../domain/messages/message.js';
import { WakeUps } from '../../../infra/database/wake-ups.js';
import { EventReader } from '../../../infra/event-store/event-reader.js';
import type { Caller } from '../../../infra/http/access.js';
import { invalidRequest } from '../../../infra/http/problem.js';
import { Batcher } from '../../../infra/platform/batcher.js';
import { GameIndex } from '../game-index.js';
import { GameLists } from '../game-lists.js';
import { GameLoader } from '../game-loader.js';
import { GameViews } from '../game-views.js';
import type { Commit } from '../game.js';
import type { MyGamesQuery } from '../lobby.dto.js';
import type { ViewQuery } from '../play.dto.js';
import type { ChangeWatch } from './change-watch.js';
import { WaitingRequests } from './waiting-requests.js';

function refuseWait(detail: Message): never {
  throw invalidRequest([{ pointer: '/wait', detail }]);
}

/** Requests that wait for a game to move on, or for a player's turn in any game. */
@Injectable()
export class GameWaits {
  private readonly games: ChangeWatch;
  private readonly turns: ChangeWatch;
  private readonly hintedGames = new Batcher<string, undefined>((ids) => this.lookAtPlayersOf(ids));

  constructor(
    private readonly requests: WaitingRequests,
    private readonly views: GameViews,
    private readonly lists: GameLists,
    private readonly index: GameIndex,
    reader: EventReader,
    loader: GameLoader,
    wakeUps: WakeUps,
  ) {
    this.games = requests.watch(
      'games',
      async (ids) => new Map([...(await reader.heads(ids))].map(([id, { head }]) => [id, head])),
      (id) => loader.current(id),
    );
    this.turns = requests.watch('turns', (playerIds) => this.turnMarks(playerIds));
    wakeUps.on('game', (id) => {
      this.games.look(id);
      if (!this.turns.isIdle) this.hintedGames.submit(id).catch(() => undefined);
    });
  }

  committed({ game: { state } }: Commit): void {
    this.games.look(state.id);
    if (!this.turns.isIdle) for (const playerId of playerIdsOf(state)) this.turns.look(playerId);
  }

  async forVersion(
    id: string,
    { newerThan, wait, at, invite }: ViewQuery,
    reply: FastifyReply,
  ): Promise<void> {
    if (wait === 0) return;
    if (newerThan === undefined) refuseWait(say('input.waitNeedsVersion'));
    if (at !== undefined) refuseWait(say('input.waitInPast'));
    const isNewer = async (): Promise<boolean> =>
      (await this.views.visible(id, reply.request.caller, invite)).state.version > newerThan;
    await this.requests.hold(reply, wait, this.games, id, isNewer);
  }

  async forTurn(caller: Caller, query: MyGamesQuery, reply: FastifyReply): Promise<void> {
    if (query.wait > 0 && query.waiting !== true) refuseWait(say('input.waitNeedsWaiting'));
    const hasTurn = async (): Promise<boolean> => (await this.lists.listMine(caller, query)).items.length > 0;
    await this.requests.hold(reply, query.wait, this.turns, caller.playerId, hasTurn);
  }

  private async turnMarks(playerIds: string[]): Promise<Map<string, string>> {
    const marks = new Map<string, string>();
    for (const { playerId, gameId } of await this.index.openTurns(playerIds)) {
      marks.set(playerId, (marks.get(playerId) ?? '') + gameId);
    }
    return marks;
  }

  private async lookAtPlayersOf(gameIds: string[]): Promise<undefined[]> {
    for (const { playerId } of await this.index.playersOf(gameIds)) this.turns.look(playerId);
    return [];
  }
}
