import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocketAdapter, WsMessageHandler } from '@nestjs/common';
import { type Server, WebSocketServer } from 'ws';
import { MAX_BODY_BYTES } from '../../infra/http/body-parser.js';
import { answerClientError } from '../../infra/http/problem-filter.js';
import { ExplainingSocket } from './closings.js';
import type { Session } from './session.js';

export type SocketServer = Server<typeof ExplainingSocket>;

/** The event by which the route hands a new socket to the gateway. */
export const NEW_SESSION = 'session';
/** At a stop, how long sockets get to answer what is in flight and to close. */
const CLOSING_MS = 1500;

/**
 * Joins Nest's gateways to `ws`. Nest's own adapter takes every upgrade before any hook has run, and
 * drops a message that it cannot read, with no reply.
 */
export class SocketAdapter implements WebSocketAdapter<SocketServer, Session> {
  create(): SocketServer {
    const server = new WebSocketServer({
      noServer: true,
      // The library's own pongs would cut a flood of pings off with no reason.
      autoPong: false,
      maxPayload: MAX_BODY_BYTES,
      WebSocket: ExplainingSocket,
    });
    return server.on('wsClientError', answerClientError);
  }

  bindClientConnect(server: SocketServer, callback: (session: Session) => void): void {
    server.on(NEW_SESSION, callback);
  }

  bindMessageHandlers(session: Session, handlers: WsMessageHandler[]): void {
    session.serve(
      (request) => handlers.find(({ message }) => message === request.op)?.callback(request) as Promise<void>,
    );
  }

  async close(server: SocketServer): Promise<void> {
    const closed = once(server, 'close');
    server.close();
    await Promise.race([closed, sleep(CLOSING_MS, undefined, { ref: false })]);
    for (const socket of server.clients) socket.terminate();
  }
}
