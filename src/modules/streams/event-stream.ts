import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { afterThisTick } from '../../infra/platform/after-this-tick.js';

export const EVENT_STREAM = 'text/event-stream';

/** A reader with this much unread, on top of what the operating system holds, is dropped. */
export const MAX_UNREAD_BYTES = 256 * 1024;

const UNREAD_END_MS = 30_000;
/** At three bytes to a character, this stays under a connection's high-water mark. */
const SHORT_CHUNK = 5000;
const HEARTBEAT = ':\n\n';

/** One message. `json` has no line breaks, as `JSON.stringify` writes none. */
export function jsonFrame(type: string | null, id: number | string | null, json: string): string {
  const head = `${type === null ? '' : `event: ${type}\n`}${id === null ? '' : `id: ${id}\n`}`;
  return `${head}data: ${json}\n\n`;
}

export function frame(type: string | null, id: number | string | null, value: unknown): string {
  return jsonFrame(type, id, JSON.stringify(value));
}

/** One open answer of Server-Sent Events. */
export class EventStream {
  /** The messages of a whole batch of commits are made first, then written in one go. */
  private static readonly flushSoon = afterThisTick<EventStream>((streams) => {
    for (const stream of streams) stream.flush();
  });
  private unsent = '';
  /** The answer's head goes out with Node's first write. */
  private begun = false;
  private closed = false;
  private stalled = false;
  private readonly closeListeners: (() => void)[] = [];
  private onRoom: (() => void) | undefined;

  constructor(
    private readonly response: ServerResponse,
    headers: OutgoingHttpHeaders,
  ) {
    // The second header asks nginx not to hold messages back.
    response.writeHead(200, { ...headers, 'content-type': EVENT_STREAM, 'x-accel-buffering': 'no' });
    response.on('close', () => this.finish());
    response.on('drain', () => {
      this.stalled = false;
      this.onRoom?.();
    });
    // A client that left while its request was being checked sends no further `close`.
    if (response.destroyed || response.req.method === 'HEAD') this.end();
  }

  get open(): boolean {
    return !this.closed;
  }

  onClose(listener: () => void): void {
    if (this.closed) listener();
    else this.closeListeners.push(listener);
  }

  send(frames: string): void {
    if (this.closed || frames === '') return;
    if (this.unsent === '') EventStream.flushSoon(this);
    this.unsent += frames;
  }

  /** For a backlog, which goes at the reader's pace: resolves when there is room for more, or never will be. */
  async room(): Promise<void> {
    this.flush();
    if (this.closed || !this.response.writableNeedDrain) return;
    await new Promise<void>((resolve) => (this.onRoom = resolve));
  }

  /** A comment line, which has no id to upset resuming. A reader that has not caught up since the last one is dropped. */
  heartbeat(): void {
    if (this.stalled) return this.drop();
    this.stalled = this.response.writableNeedDrain;
    this.send(HEARTBEAT);
  }

  end(): void {
    const frames = this.take();
    if (this.closed) return;
    this.response.end(frames);
    // No heartbeat watches over an ended answer, so one that its reader leaves lying must time out.
    if (this.response.writableLength > 0) this.response.setTimeout(UNREAD_END_MS, () => this.drop());
    this.finish();
  }

  private flush(): void {
    const frames = this.take();
    if (!this.closed && frames !== '') this.write(frames);
  }

  /** What is unsent. A reader that has left too much unread is dropped instead. */
  private take(): string {
    const frames = this.unsent;
    this.unsent = '';
    if (!this.closed && frames !== '' && this.response.writableLength > MAX_UNREAD_BYTES) this.drop();
    return frames;
  }

  /**
   * Node sends a chunk as four pieces. A short one for an idle connection, which needs no flow control, is framed
   * here and sent whole. That saves 10% of a move over REST.
   */
  private write(frames: string): void {
    const { socket, chunkedEncoding } = this.response;
    const isIdle = socket?.writable && socket.writableLength === 0;
    if (this.begun && chunkedEncoding && isIdle && frames.length <= SHORT_CHUNK) {
      socket.write(`${Buffer.byteLength(frames).toString(16)}\r\n${frames}\r\n`);
    } else {
      this.response.write(frames);
      this.begun = true;
    }
  }

  private drop(): void {
    this.response.destroy();
    this.finish();
  }

  private finish(): void {
    this.closed = true;
    this.onRoom?.();
    for (const listener of this.closeListeners.splice(0)) listener();
  }
}
