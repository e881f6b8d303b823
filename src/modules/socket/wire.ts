import type { Socket } from 'node:net';
import { SECOND_MS } from '../../domain/time.js';
import type { Closing, ExplainingSocket } from './closings.js';
import { Outbox } from './outbox.js';

/** A reader with this much unread of what it did not ask for, on top of what the operating system holds, is dropped. */
export const MAX_UNREAD_BYTES = 1024 * 1024;
/** Less than the time between two heartbeats. */
const PONG_MS = 10 * SECOND_MS;

/** The sending side of one socket: it keeps to the reader's pace, and notices a peer that has gone. */
export class Wire {
  open = true;
  private readonly outbox: Outbox;
  private readonly closeListeners = new Set<() => void>();
  private readonly roomWaiters: (() => void)[] = [];
  /** What has been sent on request since the reader last had nothing to read. */
  private askedBytes = 0;
  private pingedAt: number | undefined;

  constructor(
    private readonly socket: ExplainingSocket,
    private readonly connection: Socket,
  ) {
    this.outbox = new Outbox(socket, connection);
    socket.on('close', () => this.finish());
    socket.on('error', () => this.finish());
    // A pong that nobody asked for is no sign that the peer reads.
    socket.on('pong', (data) => {
      if (data.toString() === String(this.pingedAt)) this.pingedAt = undefined;
    });
    connection.on('drain', () => this.wakeWaiters());
  }

  get hasRoom(): boolean {
    return !this.open || !this.connection.writableNeedDrain;
  }

  /** Gives the function that takes the listener off again. */
  onClose(listener: () => void): () => void {
    if (this.open) this.closeListeners.add(listener);
    else listener();
    return () => this.closeListeners.delete(listener);
  }

  /** For what the reader did not ask for just now, and that therefore cannot wait for room. */
  send(json: string): void {
    if (!this.open) return;
    const unread = this.outbox.unsentBytes;
    if (unread === 0) this.askedBytes = 0;
    if (unread > MAX_UNREAD_BYTES + this.askedBytes) this.close('slow-reader');
    else this.outbox.add(json);
  }

  /** For replies and backlogs. Their number is bounded, since none is begun without room. */
  sendAsked(json: string): void {
    if (!this.open) return;
    this.askedBytes = Math.min(this.askedBytes, this.outbox.unsentBytes) + this.outbox.add(json);
  }

  async room(): Promise<void> {
    while (!this.hasRoom) await new Promise<void>((resolve) => this.roomWaiters.push(resolve));
  }

  heartbeat(): void {
    if (this.pingedAt === undefined) {
      this.pingedAt = performance.now();
      this.socket.ping(String(this.pingedAt));
    } else if (performance.now() - this.pingedAt >= PONG_MS) {
      this.close(this.outbox.unsentBytes > 0 ? 'slow-reader' : 'silent');
    }
  }

  /** All that the socket held is let go at once. `ws` cuts the connection if the peer does not close its side. */
  close(closing: Closing): void {
    this.outbox.flush();
    if (this.open) this.socket.closeFor(closing);
    this.finish();
  }

  private wakeWaiters(): void {
    for (const wake of this.roomWaiters.splice(0)) wake();
  }

  private finish(): void {
    this.open = false;
    this.wakeWaiters();
    for (const listener of this.closeListeners) listener();
    this.closeListeners.clear();
  }
}
