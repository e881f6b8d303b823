import { type ArgumentsHost, Catch, UseFilters, type WsExceptionFilter } from '@nestjs/common';
import { SubscribeMessage, WebSocketGateway, WebSocketServer } from '@nestjs/websockets';
import { say } from '../../domain/messages/message.js';
import { scopeRefusal } from '../../infra/http/access-policy.js';
import { speaking } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { shuttingDown } from '../../infra/http/request-hooks.js';
import { Background } from '../../infra/platform/background.js';
import { sha256Hex } from '../../infra/platform/secrets.js';
import { RequestLimits } from '../limits/request-limits.js';
import { Authenticator } from '../players/authenticator.js';
import { OpenStreams } from '../streams/open-streams.js';
import { TurnStreams } from '../streams/turn-streams.js';
import type { Session } from './session.js';
import type { SocketServer } from './socket-adapter.js';
import { SocketGames } from './socket-games.js';
import { turnOutletOf } from './socket-turns.js';
import type { RequestOf, SocketRequest } from './socket.dto.js';

@Catch()
class ProblemReplies implements WsExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const socket = host.switchToWs();
    socket.getClient<Session>().refuse(socket.getData<SocketRequest>(), error);
  }
}

/** The socket's requests. Each is admitted as a route's would be, and each handler sends its own reply. */
@WebSocketGateway()
@UseFilters(new ProblemReplies())
export class SocketGateway {
  @WebSocketServer() readonly server!: SocketServer;

  constructor(
    private readonly authenticator: Authenticator,
    private readonly limits: RequestLimits,
    private readonly background: Background,
    private readonly streams: OpenStreams,
    private readonly turns: TurnStreams,
    private readonly games: SocketGames,
  ) {}

  @SubscribeMessage('auth')
  async auth(
    session: Session,
    { id, token, turns = true, turnsAfter = '' }: RequestOf<'auth'>,
  ): Promise<void> {
    this.count(session);
    const tokenHash = sha256Hex(token);
    const caller = await this.authenticator.callerOfHash(tokenHash);
    if (!caller) throw new Problem('unauthenticated', say('access.unknownToken'));
    const refusal = scopeRefusal(caller, 'read');
    if (refusal) throw refusal;
    const isAnotherToken = caller.tokenId !== session.caller?.tokenId;
    this.streams.signIn(session, caller);
    session.signedIn = { caller: speaking(caller, session.speech), tokenHash };
    session.stopTurns?.();
    session.reply(id);
    if (isAnotherToken) this.games.showAnew(session);
    if (turns) this.turns.attach(turnOutletOf(session), caller, turnsAfter);
  }

  @SubscribeMessage('follow')
  async follow(session: Session, request: RequestOf<'follow'>): Promise<void> {
    await this.admit(session);
    await this.games.follow(session, request);
  }

  @SubscribeMessage('unfollow')
  unfollow(session: Session, request: RequestOf<'unfollow'>): void {
    this.games.unfollow(session, request);
  }

  @SubscribeMessage('move')
  async move(session: Session, request: RequestOf<'move'>): Promise<void> {
    await this.admit(session);
    const { caller } = session;
    if (!caller) throw new Problem('unauthenticated', say('access.authFirst'));
    const refusal = scopeRefusal(caller, 'play');
    if (refusal) throw refusal;
    await this.games.move(session, caller, request);
  }

  @SubscribeMessage('ping')
  ping(session: Session, { id }: RequestOf<'ping'>): void {
    session.reply(id);
  }

  private count(session: Session): void {
    if (!this.background.serving) throw shuttingDown();
    this.limits.countMessage(session.network, session.caller);
    session.rateRefusals = 0;
  }

  private async admit(session: Session): Promise<void> {
    this.count(session);
    if (!session.signedIn || (await this.authenticator.callerOfHash(session.signedIn.tokenHash))) return;
    // The refusal goes out first.
    setImmediate(() => session.end('unauthenticated'));
    throw new Problem('unauthenticated', say('access.revoked'));
  }
}
