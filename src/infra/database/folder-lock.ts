import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Addon from 'fs-native-extensions';
import { OperatorError } from '../platform/operator-error.js';

export class FolderInUse extends OperatorError {}

/** Only the embedded database loads it, since it has no build for some systems. */
function lockingAddon(): typeof Addon {
  try {
    return createRequire(import.meta.url)('fs-native-extensions') as typeof Addon;
  } catch {
    throw new OperatorError(
      'The embedded database cannot lock its folder on this system, as on Alpine. Set DATABASE_URL, or use a system with glibc.',
    );
  }
}

/**
 * Takes the data folder for this process, and returns the way to give it back. The lock is the
 * operating system's: it ends with the process, however that ends, and not before.
 */
export function lockFolder(folder: string): () => void {
  const { tryLock } = lockingAddon();
  let descriptor: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    descriptor = openSync(join(folder, 'lock'), 'a+', 0o600);
  } catch (error) {
    throw new OperatorError(`DATA_DIR cannot be used: ${(error as Error).message}.`);
  }
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new FolderInUse(`Another Makimono process is using ${folder}. Stop it, or set another DATA_DIR.`);
  }
  return () => closeSync(descriptor);
}
