/** Aborts one connection when the caller does, or when the other end stays silent for too long. */
export class Watchdog {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  /** Node stops passing an abort on once the `Request` is collected as garbage, so it is kept here. */
  private request: Request | undefined;
  private readonly follow = (): void => this.controller.abort(this.caller?.reason);

  constructor(
    private readonly limitMs: number,
    private readonly caller: AbortSignal | undefined,
  ) {
    if (caller?.aborted) this.follow();
    caller?.addEventListener('abort', this.follow);
  }

  /** The request must carry this watchdog's `signal`. */
  send(fetch: (request: Request) => Promise<Response>, request: Request): Promise<Response> {
    this.request = request;
    return this.guard(fetch(this.request));
  }

  /** Only time spent in here counts, so a slow consumer is not taken for a dead connection. */
  async guard<Result>(work: Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => {
      this.controller.abort(new DOMException(`No answer came in ${this.limitMs} ms.`, 'TimeoutError'));
    }, this.limitMs);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
    }
  }

  abort(reason: Error): void {
    this.controller.abort(reason);
  }

  /** Drops the connection, if it is still open. */
  close(): void {
    this.caller?.removeEventListener('abort', this.follow);
    this.controller.abort();
  }
}
