import type { RetryPolicy } from './retries.js';
import { SocketConnection, type WebSocketLike } from './socket-connection.js';

export type OpenWebSocket = (url: string) => WebSocketLike | Promise<WebSocketLike>;

/** A proxy that swallows the handshake costs this long. */
const OPENING_MS = 5000;
/** After a failure, the socket is left alone for so many times as long as the attempt took. */
const REST_FACTOR = 12;

/** Node has a `WebSocket` of its own from version 22. */
export const openWebSocket: OpenWebSocket = async (url) => {
  const { WebSocket } = 'WebSocket' in globalThis ? globalThis : await import('ws');
  return new WebSocket(url);
};

interface Attempt {
  readonly token: string | undefined;
  readonly connection: Promise<SocketConnection | undefined>;
  made?: SocketConnection;
  users: number;
  /** Set if it failed. */
  restsUntil?: number;
}

export interface Lease {
  /** Undefined if no socket can be had just now. */
  readonly connection: Promise<SocketConnection | undefined>;
  /** Calling it again does nothing. */
  readonly release: () => void;
}

/** The one socket of a client. It is open for as long as something is watched, so a program ends by itself. */
export class SharedSocket {
  private attempt: Attempt | undefined;

  constructor(
    private readonly url: string,
    private readonly open: OpenWebSocket,
    private readonly policy: RetryPolicy,
  ) {}

  /** Undefined unless one is open and signed in with this token. */
  current(token: string | undefined): SocketConnection | undefined {
    const made = this.attempt?.made;
    return made && !made.isLost && made.token === token ? made : undefined;
  }

  lease(token: string | undefined): Lease {
    let { attempt } = this;
    if (
      !attempt ||
      attempt.token !== token ||
      attempt.made?.isLost ||
      Date.now() >= (attempt.restsUntil ?? Infinity)
    ) {
      attempt = this.attempt = this.begin(token);
    }
    const held = attempt;
    held.users++;
    let isHeld = true;
    const release = (): void => {
      if (!isHeld) return;
      isHeld = false;
      held.users--;
      // A page that goes from one game to the next lets go of the first a moment before it asks for the second.
      void held.connection.then((made) => setTimeout(() => held.users === 0 && made?.close()));
    };
    return { connection: held.connection, release };
  }

  private begin(token: string | undefined): Attempt {
    const began = Date.now();
    const attempt: Attempt = {
      token,
      users: 0,
      connection: this.connect(token).then(
        (made) => (attempt.made = made),
        () => {
          attempt.restsUntil =
            Date.now() + Math.max(this.policy.firstDelayMs / 2, REST_FACTOR * (Date.now() - began));
          return undefined;
        },
      ),
    };
    return attempt;
  }

  private async connect(token: string | undefined): Promise<SocketConnection> {
    const connection = new SocketConnection(await this.open(this.url), token, this.policy.silenceMs);
    const timer = setTimeout(() => connection.close(), Math.min(OPENING_MS, this.policy.silenceMs));
    try {
      await connection.opened;
      if (token) await connection.request({ op: 'auth', token, turns: false });
      return connection;
    } catch (error) {
      connection.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
