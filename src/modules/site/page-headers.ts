const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Scripts get them too, since a worker obeys the policy of its own file. */
export const PAGE_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  // For browsers that know no `frame-ancestors`: a framed consent page could be pressed unseen.
  'x-frame-options': 'DENY',
  // A page's address can hold an invite.
  'referrer-policy': 'no-referrer',
};
