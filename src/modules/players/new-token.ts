import { randomSecret } from '../../infra/platform/secrets.js';

/** The prefix lets secret scanners know one. */
export function newToken(): string {
  return `mk_${randomSecret(32)}`;
}
