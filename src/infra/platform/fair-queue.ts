import { Overloaded } from './overloaded.js';

export interface FairLimits {
  /** The tasks that run at once, in all and for one owner. */
  readonly running: number;
  readonly runningEach: number;
  /** The tasks that may wait or run, in all and for one owner. */
  readonly held: number;
  readonly heldEach: number;
}

export interface TaskOptions {
  /** Of one owner's tasks, the lowest goes first. Equal ones go in order. */
  readonly rank?: number;
  /** How long the task's place stays empty after it, which delays later tasks and not its own result. */
  readonly restMs?: (tookMs: number) => number;
}

interface Account {
  readonly waiting: { readonly rank: number; readonly start: () => void }[];
  running: number;
  usedMs: number;
}

/** Shares time out among owners: the next task is that of the owner who has used least, however many each has. */
export class FairQueue {
  private readonly accounts = new Map<string, Account>();
  private running = 0;
  private held = 0;
  /** By the owners who have tasks now. A newcomer starts at their mean, with no credit and no debt. */
  private usedMs = 0;

  constructor(
    private readonly limits: FairLimits,
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** Throws `Overloaded` if the owner, or everyone together, has too many tasks. */
  async run<Output>(
    owner: string,
    task: () => Promise<Output>,
    { rank = 0, restMs }: TaskOptions = {},
  ): Promise<Output> {
    const account = this.accounts.get(owner) ?? this.newAccount();
    const { waiting } = account;
    if (this.held >= this.limits.held || waiting.length + account.running >= this.limits.heldEach)
      throw new Overloaded();
    if (!this.accounts.has(owner)) this.usedMs += account.usedMs;
    this.accounts.set(owner, account);
    this.held++;
    await new Promise<void>((start) => {
      waiting.splice(waiting.findLastIndex((other) => other.rank <= rank) + 1, 0, { rank, start });
      this.startNext();
    });
    const began = this.now();
    try {
      return await task();
    } finally {
      const tookMs = this.now() - began;
      const rest = restMs?.(tookMs) ?? 0;
      const release = (): void => this.release(owner, account, tookMs);
      // Never at once: requests come between two tasks, and a caller's next step can join the queue in time.
      if (rest > 0) setTimeout(release, rest);
      else setImmediate(release);
    }
  }

  private newAccount(): Account {
    if (this.accounts.size === 0) this.usedMs = 0;
    return { waiting: [], running: 0, usedMs: this.usedMs / Math.max(1, this.accounts.size) };
  }

  private release(owner: string, account: Account, tookMs: number): void {
    account.usedMs += tookMs;
    this.usedMs += tookMs;
    account.running--;
    this.running--;
    this.held--;
    if (account.running + account.waiting.length === 0) {
      this.accounts.delete(owner);
      this.usedMs -= account.usedMs;
    }
    this.startNext();
  }

  private startNext(): void {
    if (this.running >= this.limits.running) return;
    let next: Account | undefined;
    for (const account of this.accounts.values()) {
      if (account.waiting.length === 0 || account.running >= this.limits.runningEach) continue;
      if (!next || (account.running - next.running || account.usedMs - next.usedMs) < 0) next = account;
    }
    if (!next) return;
    next.running++;
    this.running++;
    next.waiting.shift()?.start();
  }
}
