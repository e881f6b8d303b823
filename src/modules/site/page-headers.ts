const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Scripts get them too, since a worker obeys the policy of its own file. */
export const PAGE_HEADERS = {
  'content-security-policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
  // For browsers that know no `frame-ancestors`: a framed consent page could be pressed unseen.
  'x-frame-options': 'DENY',
  // A page's address can hold an invite.
  'referrer-policy': 'no-referrer',
};

/** For the embedded viewer, which has nothing to press that acts for anyone. */
export const FRAMED_PAGE_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'referrer-policy': 'no-referrer',
};
