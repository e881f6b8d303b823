import { Presets, SingleBar } from 'cli-progress';
import type { TaskOutput } from '../infra/platform/operator-tasks.js';

/** Results go to standard output and the progress bar to standard error, as plain lines in a pipe. */
export class TerminalOutput implements TaskOutput {
  private bar: SingleBar | undefined;

  print(line: string): void {
    this.finish();
    console.log(line);
  }

  progress(done: number, total: number): Promise<void> {
    if (!this.bar) {
      const format = '{bar} {percentage}% | {value}/{total}';
      this.bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 5000 }, Presets.shades_classic);
      this.bar.start(total, done);
    }
    this.bar.setTotal(Math.max(done, total));
    this.bar.update(done);
    return Promise.resolve();
  }

  finish(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}
