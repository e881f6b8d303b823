import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Cause } from '../../domain/match/commands.js';
import { callOffIfStale } from '../../domain/match/offers.js';
import { seatOfPlayer } from '../../domain/match/state.js';
import type { Terms } from '../../domain/match/terms.js';
import type { View } from '../../domain/match/view-schema.js';
import { say } from '../../domain/messages/message.js';
import { Database } from '../../infra/database/database.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { sameSecret } from '../../infra/platform/secrets.js';
import { inviteOf, requireVisible } from './game-access.js';
import { GameCommands } from './game-commands.js';
import { GameViews } from './game-views.js';
import type { Game } from './game.js';
import type { CreateGame, TakeSeat } from './lobby.dto.js';
import { NewTerms } from './new-terms.js';
import { PlayerCommands } from './player-commands.js';
import { Challenges } from './reservations/challenges.js';
import { withdrawDecline } from './reservations/declines.js';

function requireInvited(game: Game, caller: Caller, invite: string | undefined): void {
  const { visibility, reserved } = game.state.terms;
  // Their invite has been replaced, which is not the reason that they need to hear.
  if (game.state.removedPlayers.includes(caller.playerId))
    throw new Problem('removed-by-host', say('refusal.removed'));
  if (visibility === 'public' || reserved.includes(caller.playerId) || sameSecret(invite, inviteOf(game)))
    return;
  requireVisible(game, caller);
  throw new Problem('invite-required', say('denied.noInvite'));
}

@Injectable()
export class LobbyService {
  constructor(
    private readonly commands: GameCommands,
    private readonly asPlayer: PlayerCommands,
    private readonly views: GameViews,
    private readonly newTerms: NewTerms,
    private readonly reader: EventReader,
    private readonly database: Database,
    private readonly challenges: Challenges,
  ) {}

  async create(id: string, caller: Caller, request: CreateGame): Promise<View> {
    const terms = await this.newTerms.from(request);
    await this.challenges.admit(caller.playerId, terms);
    const game = await this.open(id, caller, terms, request.entropy ?? '', request.title ?? null);
    return this.views.afterCommand(game, caller);
  }

  /** Creates a game with the caller as its host. If a game has this id already, that is the answer. */
  async open(
    id: string,
    { playerId }: Caller,
    terms: Terms,
    entropy: string,
    title: string | null,
  ): Promise<Game> {
    await this.challenges.shieldBlockers(id, playerId, terms);
    return this.commands.create(
      id,
      { by: 'player', playerId, command: { type: 'create', terms, entropy } },
      title,
    );
  }

  /** `triedAt` is when an earlier attempt at this request began, whose outcome is unknown. */
  async join(id: string, caller: Caller, request: TakeSeat, triedAt?: number): Promise<View> {
    const { playerId } = caller;
    const { invite, entropy, bot = null } = request;
    const cause: Cause = { by: 'player', playerId, command: { type: 'join', entropy: entropy ?? '', bot } };
    const after = await this.commands.submit(id, async (game, now) => {
      if (bot) requireVisible(game, caller, invite ?? undefined);
      else if (seatOfPlayer(game.state, playerId) !== null) return null;
      else requireInvited(game, caller, invite ?? undefined);
      if (!bot) return callOffIfStale(game.state, now) ?? cause;
      return triedAt !== undefined && (await this.ranSince(id, cause, triedAt)) ? null : cause;
    });
    if (!bot && seatOfPlayer(after.state, playerId) === null)
      throw new Problem('game-over', say('denied.staleOffer'));
    if (after.state.terms.reserved.includes(playerId)) {
      // The seat is stored, and a refusal that is left standing counts only for a seat that is still kept.
      await withdrawDecline(this.database.prisma, id, playerId).catch(() => undefined);
    }
    return this.views.afterCommand(after, caller);
  }

  freeSeat(id: string, caller: Caller, seat: number): Promise<View> {
    return this.asPlayer.submit(id, caller, () => ({ type: 'free-seat', seat }));
  }

  start(id: string, caller: Caller): Promise<View> {
    return this.asPlayer.submit(id, caller, () => ({ type: 'start' }));
  }

  cancel(id: string, caller: Caller): Promise<View> {
    return this.asPlayer.submit(id, caller, () => ({ type: 'cancel' }));
  }

  private async ranSince(id: string, cause: Cause, since: number): Promise<boolean> {
    const events = await this.reader.lobbyEvents(id, ['SeatTaken']);
    return events.some((event) => Date.parse(event.at) >= since && isDeepStrictEqual(event.cause, cause));
  }
}
