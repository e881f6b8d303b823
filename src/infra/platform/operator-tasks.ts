import { Injectable } from '@nestjs/common';
import { OperatorError } from './operator-error.js';

export interface TaskOutput {
  /** A line of the result, for standard output. */
  print(line: string): void;
  /** Await it: it lets a serving process answer its players in between. */
  progress(done: number, total: number): Promise<void>;
}

export type TaskArguments = Readonly<Record<string, string | undefined>>;

/** Resolves with the exit code, or throws an `OperatorError`. */
export type Task = (args: TaskArguments, output: TaskOutput) => Promise<number>;

/**
 * The commands that need the database. Each module registers its own, so that they run the same in
 * a process of their own and inside the server that holds the embedded database.
 */
@Injectable()
export class OperatorTasks {
  private readonly tasks = new Map<string, Task>();

  register(name: string, task: Task): void {
    this.tasks.set(name, task);
  }

  async run(name: string, args: TaskArguments, output: TaskOutput): Promise<number> {
    const task = this.tasks.get(name);
    if (!task) throw new OperatorError(`The running server has no command "${name}". Restart it.`);
    return task(args, output);
  }
}
