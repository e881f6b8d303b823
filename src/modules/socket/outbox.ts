import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { afterThisTick } from '../../infra/platform/after-this-tick.js';

// RFC 6455, section 5.2: a frame's first byte, and the marks for a length that takes two or eight more.
const WHOLE_TEXT = 0x81;
const [TWO_BYTES, EIGHT_BYTES] = [126, 127];

function headSize(length: number): number {
  return length < TWO_BYTES ? 2 : length <= 0xffff ? 4 : 10;
}

function writeHead(frames: Buffer, length: number, at: number): number {
  const size = headSize(length);
  frames[at] = WHOLE_TEXT;
  frames[at + 1] = size === 2 ? length : size === 4 ? TWO_BYTES : EIGHT_BYTES;
  if (size === 4) frames.writeUInt16BE(length, at + 2);
  if (size === 10) frames.writeBigUInt64BE(BigInt(length), at + 2);
  return at + size;
}

/**
 * Holds a socket's messages until those of a whole batch of commits are made, and then writes them as one piece.
 * Framing them here, and not one by one in `ws`, saves over 3% of a move.
 */
export class Outbox {
  private static readonly flushSoon = afterThisTick<Outbox>((outboxes) => {
    const framed = outboxes.map((outbox) => ({ outbox, frames: outbox.takeFrames() }));
    for (const { outbox, frames } of framed) outbox.write(frames);
  });
  private messages: { readonly text: string; readonly length: number }[] = [];
  private bytes = 0;

  constructor(
    private readonly socket: Pick<WebSocket, 'readyState' | 'OPEN'>,
    private readonly connection: Socket,
  ) {}

  /** What the operating system has not taken yet. */
  get unsentBytes(): number {
    return this.bytes + this.connection.writableLength;
  }

  /** Gives the size of its frame. */
  add(text: string): number {
    if (this.bytes === 0) Outbox.flushSoon(this);
    const length = Buffer.byteLength(text);
    const size = headSize(length) + length;
    this.messages.push({ text, length });
    this.bytes += size;
    // A full buffer gains nothing by waiting, and would count as unread.
    if (this.bytes >= this.connection.writableHighWaterMark) this.flush();
    return size;
  }

  flush(): void {
    this.write(this.takeFrames());
  }

  private takeFrames(): Buffer {
    // A piece of Node's pool that has to wait for its reader would keep the whole of it in memory.
    const waits = this.connection.writableLength > 0;
    const frames = waits ? Buffer.allocUnsafeSlow(this.bytes) : Buffer.allocUnsafe(this.bytes);
    let at = 0;
    for (const { text, length } of this.messages) {
      at = writeHead(frames, length, at);
      at += frames.write(text, at);
    }
    this.messages = [];
    this.bytes = 0;
    return frames;
  }

  /** Nothing may follow a close frame. */
  private write(frames: Buffer): void {
    if (frames.length > 0 && this.socket.readyState === this.socket.OPEN) this.connection.write(frames);
  }
}
