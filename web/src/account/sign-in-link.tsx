import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Saved } from '../platform/saved.js';

/** Where to go after signing in. It is saved, because a mailed link opens in a new tab. */
export const returnTo = new Saved<string>('return-to', '/');

function rememberThisPage(): void {
  const { pathname, search, hash } = location;
  if (pathname !== '/sign-in')
    returnTo.set(/^\/(games\/|settings|new|consent|device)/.test(pathname) ? pathname + search + hash : '/');
}

export function SignInLink({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <Link href="/sign-in" className={className} onClick={rememberThisPage}>
      {children}
    </Link>
  );
}
