import { setImmediate as nextTurn } from 'node:timers/promises';
import { Overloaded } from './overloaded.js';

const MAX_BATCH = 256;
const MAX_WAITING = 8192;
const MAX_IN_FLIGHT = 3;
/** After this long a batch may be on a frozen connection, and the next stops waiting for it. */
const PATIENCE_MS = 250;

interface Waiting<Input, Output> {
  readonly input: Input;
  resolve(output: Output | Promise<Output>): void;
  reject(error: unknown): void;
}

/**
 * Turns calls that arrive together into one. While a batch is in flight the next gathers, with no
 * timer. A call never joins a batch that has left, so what it reads is at least as new as the call.
 */
export class Batcher<Input, Output> {
  private readonly waiting: Waiting<Input, Output>[] = [];
  private inFlight = 0;
  private gathering = false;

  /** `run` answers with one output for each input, in order. `share` says how many of the waiting calls go next. */
  constructor(
    private readonly run: (inputs: Input[]) => Promise<(Output | Promise<Output>)[]>,
    private readonly share = (waiting: number): number => waiting,
  ) {}

  submit(input: Input): Promise<Output> {
    if (this.waiting.length >= MAX_WAITING) return Promise.reject(new Overloaded());
    return new Promise((resolve, reject) => {
      this.waiting.push({ input, resolve, reject });
      this.sendSoon();
    });
  }

  private sendSoon(): void {
    if (this.gathering || this.waiting.length === 0 || this.inFlight >= MAX_IN_FLIGHT) return;
    this.gathering = true;
    setImmediate(() => void this.send());
  }

  private async send(): Promise<void> {
    const batch = this.waiting.splice(0, Math.min(this.share(this.waiting.length), MAX_BATCH));
    let holdingNext = true;
    const releaseNext = (): void => {
      if (holdingNext) this.gathering = false;
      holdingNext = false;
      this.sendSoon();
    };
    const patience = setTimeout(releaseNext, PATIENCE_MS);
    this.inFlight++;
    try {
      const outputs = await this.run(batch.map((call) => call.input));
      releaseNext();
      // The next batch leaves first, so that the database works while these callers do: a tenth more moves a second.
      if (this.waiting.length > 0) await nextTurn();
      batch.forEach((call, index) => call.resolve(outputs[index] as Output));
    } catch (error) {
      for (const call of batch) call.reject(error);
    } finally {
      clearTimeout(patience);
      this.inFlight--;
      releaseNext();
    }
  }
}

/** A batcher of look-ups by key, for a query that returns only the keys that it finds. */
export function batchedLookup<Value>(
  find: (keys: string[]) => Promise<Map<string, Value>>,
): Batcher<string, Value | undefined> {
  return new Batcher(async (keys) => {
    const found = await find([...new Set(keys)]);
    return keys.map((key) => found.get(key));
  });
}
