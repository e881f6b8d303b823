import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath, VERSION } from '../../dist/infra/platform/package-root.js';

/** A file that this version leaves for all later ones to be tested against. */
export function releaseFile(name) {
  const folder = packagePath(`test/fixtures/releases/${VERSION}`);
  mkdirSync(folder, { recursive: true });
  return join(folder, name);
}
