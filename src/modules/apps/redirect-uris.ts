export const MAX_REDIRECT_URIS = 10;
export const MAX_REDIRECT_URI_LENGTH = 500;

const LOOPBACK_HOSTS = ['127.0.0.1', '[::1]', 'localhost'];
const LOOPBACK_PORT = /^(http:\/\/(?:127\.0\.0\.1|\[::1\]|localhost)):\d{1,5}(?=[/?]|$)/;

/** A dot in a scheme marks a phone app's own (RFC 8252, section 7.1), and keeps out `javascript:` and its like. */
export function isRedirectUri(value: unknown): boolean {
  if (typeof value !== 'string' || value.length > MAX_REDIRECT_URI_LENGTH) return false;
  if (!/^[!-~]+$/.test(value) || /[#\\*]/.test(value) || !URL.canParse(value)) return false;
  const { protocol, hostname, username, password } = new URL(value);
  if (username || password) return false;
  if (protocol.includes('.')) return true;
  return value.startsWith('https://') || (value.startsWith('http://') && LOOPBACK_HOSTS.includes(hostname));
}

/**
 * Letter for letter. A desktop program learns its port as it starts (RFC 8252, section 7.3), so a
 * loopback address that was registered without one takes any.
 */
export function isRegistered(uri: string, registered: readonly string[]): boolean {
  return (
    registered.includes(uri) || (URL.canParse(uri) && registered.includes(uri.replace(LOOPBACK_PORT, '$1')))
  );
}

/** The URI's own query stays as it was written. */
export function withParameters(uri: string, parameters: Record<string, string>): string {
  return `${uri}${uri.includes('?') ? '&' : '?'}${new URLSearchParams(parameters).toString()}`;
}
