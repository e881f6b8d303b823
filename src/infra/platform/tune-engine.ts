import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { SECOND_MS } from '../../domain/time.js';

const LARGE_HEAP_BYTES = 200 * 1024 * 1024;

/** With thousands of sockets open, half as much again for garbage would be over 100 MB. */
function growSlowlyOnceLarge(): void {
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP_BYTES) return;
    setFlagsFromString('--heap-growing-percent=20');
    clearInterval(timer);
  }, SECOND_MS).unref();
}

/** V8 reads these settings as it runs, so they can be made after the start. */
export function tuneEngine(): void {
  // Left alone, it lets the heap grow to four times what is in use, and takes requests that wait for a commit for
  // long-lived data. These two save 5% of a move.
  setFlagsFromString('--heap-growing-percent=50');
  setFlagsFromString('--no-allocation-site-pretenuring');
  growSlowlyOnceLarge();
}
