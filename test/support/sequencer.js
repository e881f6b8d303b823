import { sep } from 'node:path';
import Sequencer from '@jest/test-sequencer';

/** Folders and files that take long, the longest first. */
const SLOW = ['browser', 'domain/decks/later-random-decks', 'e2e', 'promises', 'modules', 'infra', 'cli'];

function rank({ path }) {
  const names = path.split(sep);
  const inTests = names.slice(names.lastIndexOf('test') + 1).join('/');
  const index = SLOW.findIndex((start) => inTests.startsWith(start));
  return index < 0 ? SLOW.length : index;
}

/** In a fresh clone Jest goes by a file's size, and a small slow file that starts last leaves the other cores idle. */
export default class SlowFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => rank(a) - rank(b));
  }
}
