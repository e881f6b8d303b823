import { execFileSync } from 'node:child_process';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './store.js';

const MB = 1024 * 1024;
const IS_ROOT = process.getuid?.() === 0;

/** Mounting takes root. CI must have that or sudo, and a user's machine is not asked for a password. */
export const CAN_MOUNT = process.platform === 'linux' && (IS_ROOT || Boolean(process.env.CI));

export function asRoot(...command: string[]) {
  const [program, ...args] = IS_ROOT ? command : ['sudo', '--non-interactive', ...command];
  execFileSync(program!, args);
}

/** A file system of its own, in memory, which a test can fill. */
export class SmallDisk {
  readonly folder = scratchFolder();

  constructor(megabytes: number) {
    asRoot('mount', '-t', 'tmpfs', '-o', `size=${megabytes}m,mode=777`, 'tmpfs', this.folder);
  }

  fill(leavingMegabytes = 0) {
    const { bavail, bsize } = statfsSync(this.folder);
    writeFileSync(join(this.folder, 'ballast'), Buffer.alloc(bavail * bsize - leavingMegabytes * MB));
  }

  makeRoom() {
    rmSync(join(this.folder, 'ballast'));
  }

  remove() {
    asRoot('umount', '--lazy', this.folder);
    rmSync(this.folder, { recursive: true });
  }
}
