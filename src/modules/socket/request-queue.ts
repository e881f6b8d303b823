import type { SocketRequest } from './socket.dto.js';
import type { Wire } from './wire.js';

const MAX_LOAD = 64;

/** `auth` runs alone, since it changes who asks. A backlog is gathered in memory, so few are read at once. */
function loadOf(request: SocketRequest): number {
  if (request.op === 'auth') return MAX_LOAD;
  return request.op === 'follow' && request.after !== undefined ? MAX_LOAD / 4 : 1;
}

function gameOf(request: SocketRequest): string | undefined {
  return 'game' in request ? request.game.toLowerCase() : undefined;
}

/**
 * One socket's requests begin in the order in which they came, and only while their replies are being read.
 * Those of one game run one after another, so a client need not wait for a reply before it sends the next.
 */
export class RequestQueue {
  /** The requests that have not been answered, and their size. */
  count = 0;
  bytes = 0;
  private readonly waiting: { readonly request: SocketRequest; readonly bytes: number }[] = [];
  private readonly busyGames = new Set<string | undefined>();
  private load = 0;
  private awaitsRoom = false;
  private onIdle: (() => void) | undefined;

  /** `run` answers the request, and never rejects. */
  constructor(
    private readonly wire: Wire,
    private readonly run: (request: SocketRequest) => Promise<void>,
  ) {}

  add(request: SocketRequest, bytes: number): void {
    this.count++;
    this.bytes += bytes;
    this.waiting.push({ request, bytes });
    this.startNext();
  }

  whenIdle(listener: () => void): void {
    if (this.count === 0) listener();
    else this.onIdle = listener;
  }

  private startNext(): void {
    for (let next = this.waiting[0]; next && this.wire.open && !this.awaitsRoom; next = this.waiting[0]) {
      const game = gameOf(next.request);
      if (this.load + loadOf(next.request) > MAX_LOAD || (game !== undefined && this.busyGames.has(game)))
        return;
      if (!this.wire.hasRoom) return void this.waitForRoom();
      this.waiting.shift();
      void this.start(next.request, game, next.bytes);
    }
  }

  private async waitForRoom(): Promise<void> {
    this.awaitsRoom = true;
    await this.wire.room();
    this.awaitsRoom = false;
    this.startNext();
  }

  private async start(request: SocketRequest, game: string | undefined, bytes: number): Promise<void> {
    this.load += loadOf(request);
    this.busyGames.add(game);
    await this.run(request);
    this.load -= loadOf(request);
    this.busyGames.delete(game);
    this.bytes -= bytes;
    if (--this.count === 0) this.onIdle?.();
    this.startNext();
  }
}
