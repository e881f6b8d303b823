import type { EventStream } from '../../streams/event-stream.js';

/** Beyond this, the reader is not keeping up, and its stream is ended. */
const MAX_QUEUED_CHARACTERS = 8 * 1024 * 1024;
const FRAMES_AT_ONCE = 100;

/**
 * Lets many writers share one stream. On connecting, thousands of players speak at once, which is more
 * than a stream may hold unread, so their messages wait here and go at the reader's pace.
 */
export class PacedStream {
  private readonly queue: string[] = [];
  private queuedCharacters = 0;
  private sending: Promise<void> | undefined;

  constructor(private readonly stream: EventStream) {}

  send(frame: string): void {
    if (!this.stream.open) return;
    this.queuedCharacters += frame.length;
    if (this.queuedCharacters > MAX_QUEUED_CHARACTERS) return this.stream.end();
    this.queue.push(frame);
    this.sending ??= this.sendQueued();
  }

  /** Resolves when all that is queued has been handed on, or never will be. */
  room(): Promise<void> {
    return this.sending ?? Promise.resolve();
  }

  private async sendQueued(): Promise<void> {
    do {
      await this.stream.room();
      const frames = this.queue.splice(0, FRAMES_AT_ONCE).join('');
      this.queuedCharacters -= frames.length;
      this.stream.send(frames);
    } while (this.queue.length > 0);
    this.sending = undefined;
  }
}
