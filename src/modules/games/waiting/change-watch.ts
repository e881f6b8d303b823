import { batchedLookup } from '../../../infra/platform/batcher.js';
import { SetsByKey } from '../../../infra/platform/sets-by-key.js';

const KEYS_IN_POLL = 5000;

/** Anything that differs whenever a key's thing has changed, such as a game's last hash. */
type Mark = string | number | undefined;

export type ReadMarks = (keys: string[]) => Promise<Map<string, Mark>>;

export interface Waiter {
  mark?: Mark;
  wake(): void;
}

/** Wakes those who wait for things to change. However many wait, a hint or a poll costs one query. */
export class ChangeWatch {
  private readonly waiters = new SetsByKey<Waiter>();
  private readonly marks = batchedLookup((keys) => this.read(keys));

  /** `prepare` does once what each of a key's waiters would do on waking. */
  constructor(
    private readonly read: ReadMarks,
    private readonly prepare?: (key: string) => Promise<unknown>,
  ) {}

  get isIdle(): boolean {
    return this.waiters.size === 0;
  }

  /** Once it resolves, any later change wakes the waiter. */
  async add(key: string, waiter: Waiter): Promise<void> {
    this.waiters.add(key, waiter);
    const mark = await this.marks.submit(key);
    waiter.mark ??= mark;
  }

  delete(key: string, waiter: Waiter): void {
    this.waiters.delete(key, waiter);
  }

  /** For a hint that the key's thing may have changed. If this fails, the next poll makes it good. */
  look(key: string): void {
    if (!this.waiters.get(key)) return;
    this.marks
      .submit(key)
      .then((mark) => this.found(key, mark))
      .catch(() => undefined);
  }

  async poll(): Promise<void> {
    for (const all = this.waiters.keys(); all.length > 0;) {
      const keys = all.splice(0, KEYS_IN_POLL);
      const marks = await this.read(keys);
      for (const key of keys) await this.found(key, marks.get(key));
    }
  }

  private async found(key: string, mark: Mark): Promise<void> {
    const behind = [...(this.waiters.get(key) ?? [])].filter((waiter) => waiter.mark !== mark);
    // Whatever fails here, each waiter meets again and answers for itself.
    if (behind.length > 1) await this.prepare?.(key).catch(() => undefined);
    for (const waiter of behind) {
      waiter.mark = mark;
      waiter.wake();
    }
  }
}
