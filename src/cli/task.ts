import type { TaskArguments } from '../infra/platform/operator-tasks.js';

/** The action of a command that needs the database. Its code is loaded only when it runs. */
export async function task(name: string, args: TaskArguments = {}): Promise<void> {
  process.exitCode = await (await import('./run-task.js')).runTask(name, args);
}
