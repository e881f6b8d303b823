import { Overloaded } from './overloaded.js';

/** Runs the tasks of one key in order, and those of different keys side by side. */
export class KeyedQueue {
  private readonly queues = new Map<string, (() => void)[]>();
  private total = 0;

  constructor(private readonly limits: { readonly perKey: number; readonly total: number }) {}

  get size(): number {
    return this.total;
  }

  async run<Output>(key: string, task: () => Promise<Output>): Promise<Output> {
    const ahead = this.queues.get(key);
    if (this.total >= this.limits.total || (ahead && ahead.length >= this.limits.perKey))
      throw new Overloaded();
    const queue = ahead ?? [];
    this.total++;
    if (ahead) await new Promise<void>((resolve) => ahead.push(resolve));
    else this.queues.set(key, queue);
    try {
      return await task();
    } finally {
      this.total--;
      const next = queue.shift();
      if (next) next();
      else this.queues.delete(key);
    }
  }
}
