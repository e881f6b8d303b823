import { sep } from 'node:path';
import Sequencer from '@jest/test-sequencer';

/** Folders whose files take long, the longest first. */
const SLOW = ['browser', 'e2e', 'promises', 'modules', 'infra', 'cli'];

function rank({ path }) {
  const folders = path.split(sep);
  const index = SLOW.indexOf(folders[folders.lastIndexOf('test') + 1]);
  return index < 0 ? SLOW.length : index;
}

/** In a fresh clone Jest goes by a file's size, and a small slow file that starts last leaves the other cores idle. */
export default class SlowFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => rank(a) - rank(b));
  }
}
