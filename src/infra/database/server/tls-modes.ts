import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { checkServerIdentity, type ConnectionOptions } from 'node:tls';
import type { Keywords } from '../../platform/connection-string.js';

/** False is a connection without TLS. */
export type Tls = ConnectionOptions | false;

/** The driver's spelling, `?ssl=true`, as libpq's modes. */
const DRIVER_MODES: Keywords = {
  true: 'verify-full',
  1: 'verify-full',
  'no-verify': 'no-verify',
  false: 'disable',
  0: 'disable',
};

/** The file that is named, or else the one that libpq would find in the home folder. */
function pemFile(named: string | undefined, usual: string): Buffer | undefined {
  const usualPath = join(homedir(), '.postgresql', usual);
  const path = named ?? (existsSync(usualPath) ? usualPath : undefined);
  return path === undefined ? undefined : readFileSync(path);
}

/** The ways to talk to `host` that `sslmode` allows, in the order in which libpq tries them. */
export function tlsModes(keywords: Keywords, host: string): Tls[] {
  const { sslrootcert, sslcert, sslkey, sslpassword } = keywords;
  const trustsSystem = sslrootcert === 'system';
  const mode = keywords.sslmode ?? (trustsSystem ? 'verify-full' : 'prefer');
  if (trustsSystem && mode !== 'verify-full') throw new Error('sslrootcert=system needs sslmode=verify-full');
  if (mode === 'disable' || host.startsWith('/')) return [false];

  const ca = trustsSystem ? undefined : pemFile(sslrootcert, 'root.crt');
  const identity = {
    cert: pemFile(sslcert, 'postgresql.crt'),
    key: pemFile(sslkey, 'postgresql.key'),
    passphrase: sslpassword,
  };
  const unchecked = { ...identity, rejectUnauthorized: false };
  const byAuthority = ca ? { ...identity, ca, checkServerIdentity: () => undefined } : unchecked;
  // With `hostaddr`, the name that the certificate must bear is not the one that is dialled.
  const byName: Tls = { ...identity, ca, checkServerIdentity: (_, peer) => checkServerIdentity(host, peer) };
  const modes: Partial<Record<string, Tls[]>> = {
    allow: [false, byAuthority],
    prefer: [byAuthority, false],
    require: [byAuthority],
    'no-verify': [unchecked],
    // Anyone can have a certificate from a public authority, so without a private one the name is checked too.
    'verify-ca': [ca ? byAuthority : byName],
    'verify-full': [byName],
  };
  const chosen = Object.hasOwn(modes, mode) ? modes[mode] : undefined;
  if (chosen) return chosen;
  throw new Error('sslmode must be disable, allow, prefer, require, verify-ca or verify-full');
}

/** What a URL for the `pg` driver means: there, to name any certificate is to ask for TLS. */
export function impliedMode({ ssl, sslcert, sslrootcert }: Keywords): string | undefined {
  if (ssl !== undefined) return DRIVER_MODES[ssl] ?? 'verify-full';
  return sslcert || (sslrootcert && sslrootcert !== 'system') ? 'require' : undefined;
}
