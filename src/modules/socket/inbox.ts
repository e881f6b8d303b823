import { SECOND_MS } from '../../domain/time.js';
import { checkInput } from '../../infra/http/check-input.js';
import { parsed } from '../../infra/http/validation.js';
import { together } from '../../infra/platform/together.js';
import type { ExplainingSocket } from './closings.js';
import type { RequestQueue } from './request-queue.js';
import type { Session } from './session.js';
import { MAX_ID_LENGTH, type RequestId, requestSchema } from './socket.dto.js';

/** Past any of these a socket is flooding, whether or not the rate limits are on. */
export const FLOOD = { inSecond: 3000, unanswered: 2000, unansweredBytes: 1024 * 1024 };

function jsonIn(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    return undefined;
  }
}

function idOf(message: unknown): RequestId | undefined {
  const id = typeof message === 'object' && message !== null && 'id' in message ? message.id : undefined;
  if (typeof id === 'number') return Number.isFinite(id) ? id : undefined;
  return typeof id === 'string' && id.length <= MAX_ID_LENGTH ? id : undefined;
}

/** Turns a socket's messages into requests. One that has no `id` cannot be answered, and ends the socket. */
export function readRequests(socket: ExplainingSocket, session: Session, queue: RequestQueue): void {
  const { wire } = session;
  let [secondEnds, inSecond] = [0, 0];

  const admit = (): boolean => {
    const now = performance.now();
    if (now >= secondEnds) [secondEnds, inSecond] = [now + SECOND_MS, 0];
    if (
      ++inSecond > FLOOD.inSecond ||
      queue.count >= FLOOD.unanswered ||
      queue.bytes > FLOOD.unansweredBytes
    ) {
      wire.close(wire.hasRoom ? 'flood' : 'slow-reader');
    }
    return wire.open;
  };

  const read = (data: Buffer, isBinary: boolean): void => {
    if (!admit()) return;
    const message = isBinary ? undefined : jsonIn(data);
    const id = idOf(message);
    if (id === undefined) return wire.close('malformed-message');
    try {
      checkInput(message);
      queue.add(parsed(requestSchema, message), data.length);
    } catch (error) {
      session.refuse({ id }, error);
    }
  };

  socket.on('ping', (data) => admit() && wire.hasRoom && socket.pong(data)).on('pong', admit);
  socket.on('message', (data: Buffer, isBinary) => void together().then(() => read(data, isBinary)));
}
