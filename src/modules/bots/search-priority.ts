const CORE_SPARE = 0;
const CORES_BUSY = 1;
/** The wait before a step is bounded, or one player's bots could hold up everyone's reviews. */
const LONGEST_WAIT_MS = 200;

/**
 * Tells the reviewing thread when searches need every core that requests leave. A lower priority
 * would still give that thread a share, and only Linux has priorities for threads.
 */
export class SearchPriority {
  readonly flag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly spareCores: number;
  private searches = 0;

  constructor(
    private readonly threads: number,
    cores: number,
  ) {
    this.spareCores = Math.max(1, cores - 1);
  }

  async during<Result>(search: () => Promise<Result>): Promise<Result> {
    this.count(1);
    try {
      return await search();
    } finally {
      this.count(-1);
    }
  }

  private count(change: number): void {
    this.searches += change;
    const allBusy = Math.min(this.searches, this.threads) >= this.spareCores;
    Atomics.store(this.flag, 0, allBusy ? CORES_BUSY : CORE_SPARE);
    if (!allBusy) Atomics.notify(this.flag, 0);
  }
}

/** Blocks the calling thread while searches need every core. Says whether one was spare from the start. */
export function waitForSpareCore(flag: SearchPriority['flag'], longestMs = LONGEST_WAIT_MS): boolean {
  return Atomics.wait(flag, 0, CORES_BUSY, longestMs) === 'not-equal';
}
