import { chmodSync, existsSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.js';

/** Debian's package `faketime` has it in the folder of the machine's architecture. */
export const FAKETIME_LIBRARY = (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
  .map((folder) => join('/usr/lib', folder, 'faketime/libfaketimeMT.so.1'))
  .find((path) => existsSync(path));

/** The date and time of the processes that are started with its `env`. They see a change within a second. */
export class FakeClock {
  #file = join(scratchFolder(), 'offset');

  constructor(seconds = 0) {
    if (!FAKETIME_LIBRARY) throw new Error('This needs libfaketime, from the package "faketime".');
    chmodSync(join(this.#file, '..'), 0o755);
    this.set(seconds);
    this.env = {
      LD_PRELOAD: FAKETIME_LIBRARY,
      FAKETIME_TIMESTAMP_FILE: this.#file,
      FAKETIME_CACHE_DURATION: '1',
      // Setting the date leaves the monotonic clock alone.
      FAKETIME_DONT_FAKE_MONOTONIC: '1',
      NO_FAKE_STAT: '1',
    };
  }

  /** How far ahead of the true time it is to be. */
  set(seconds) {
    this.seconds = seconds;
    writeFileSync(`${this.#file}.new`, `${seconds < 0 ? '' : '+'}${seconds}\n`);
    renameSync(`${this.#file}.new`, this.#file);
  }
}
