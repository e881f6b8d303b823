import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** A certificate for `localhost` that is its own authority, and its key. */
export function selfSigned(folder: string, name: string, commonName = 'localhost') {
  const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=${commonName} -addext subjectAltName=DNS:localhost`;
  execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], { stdio: 'pipe' });
  return { cert, key };
}

export const HAS_OPENSSL = Boolean(process.env.CI) || spawnSync('openssl', ['version']).status === 0;
