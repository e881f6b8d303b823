import { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

export const SOCKET_PATH = '/v1/socket';

/**
 * Once a server takes upgrades, Node hands it every request that offers one, with its body unread. Java's
 * client and `curl --http2` offer HTTP/2 on ordinary requests, so only the socket's handshake may count.
 */
export class SocketAwareRequest extends IncomingMessage {
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    const isHandshake = this.method === 'GET' && this.headers.upgrade?.toLowerCase() === 'websocket';
    return this.method === 'CONNECT' || (isHandshake && this.url?.split('?')[0] === SOCKET_PATH);
  }

  set upgrade(offers: boolean | null) {
    this.offersUpgrade = offers;
  }
}

export function isHandshake(request: IncomingMessage): boolean {
  return request instanceof SocketAwareRequest && request.upgrade;
}

/** A handshake goes through the hooks and the router like any request, so it meets the same limits and refusals. */
export function routeHandshakes(fastify: FastifyInstance): void {
  fastify.server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    socket.on('error', () => socket.destroy());
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    try {
      response.assignSocket(socket);
    } catch {
      // It was sent behind a request that has not been answered yet.
      socket.destroy();
      return;
    }
    if (head.length > 0) socket.unshift(head);
    response.on('finish', () => socket.destroySoon());
    fastify.routing(request, response);
  });
}
