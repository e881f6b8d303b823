import { Controller, Get, Inject, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { say } from '../../domain/messages/message.js';
import { Operation } from '../../infra/http/operation.js';
import { Problem } from '../../infra/http/problem.js';
import { isHandshake, SOCKET_PATH } from '../../infra/http/upgrades.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { networkOf } from '../players/allowances.js';
import { OpenStreams } from '../streams/open-streams.js';
import { Session } from './session.js';
import { NEW_SESSION } from './socket-adapter.js';
import { SocketGateway } from './socket.gateway.js';
import { Wire } from './wire.js';

@ApiTags('Live')
@Controller()
export class SocketController {
  constructor(
    private readonly gateway: SocketGateway,
    private readonly streams: OpenStreams,
    @Inject(LOG) private readonly log: Log,
  ) {}

  @Get(SOCKET_PATH)
  @Operation({
    id: 'openSocket',
    summary: 'Open the socket',
    description:
      'A WebSocket, over which one connection follows and moves in many games. `/asyncapi.json` describes its messages. It is signed in by a message, so no token goes in the URL.',
    access: 'public',
    answers: [{ status: 101, description: 'The socket is open.' }],
    problems: ['upgrade-required', 'too-many-streams'],
  })
  open(@Res() reply: FastifyReply): void {
    const { raw, ip, id, speech } = reply.request;
    if (!isHandshake(raw)) {
      reply.header('upgrade', 'websocket');
      throw new Problem('upgrade-required', say('request.upgrade'));
    }
    const [network, { server }] = [networkOf(ip), this.gateway];
    this.streams.requireRoom(null, network);
    reply.hijack();
    server.handleUpgrade(raw, raw.socket, Buffer.alloc(0), (socket) => {
      const session = new Session(socket, new Wire(socket, raw.socket), network, speech, id, this.log);
      reply.countUnread(session);
      this.streams.hold(session, null, network);
      server.emit(NEW_SESSION, session);
    });
  }
}
