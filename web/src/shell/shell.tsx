import './shell.css';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { SignInLink } from '../account/sign-in-link.js';
import { session } from '../api/session.js';
import { waitingGames } from '../api/turns.js';
import logo from '../art/logo.svg';
import { useStore } from '../platform/store.js';
import { Icon } from '../ui/icon.js';
import { Credit } from './credit.js';
import { CrashBarrier } from './crash-barrier.js';

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const player = useStore(session);
  const waiting = useStore(waitingGames).length;
  const [path] = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <header className="masthead">
        <Link href="/" className="brand">
          <img src={logo} alt="" width={32} height={32} />
          Makimono
        </Link>
        <nav aria-label="Site">
          <Link href="/">
            Games
            {waiting > 0 && (
              <span className="count">
                {waiting}
                <span className="unseen"> waiting for you</span>
              </span>
            )}
          </Link>
          {!player && <SignInLink>Sign in</SignInLink>}
          <Link href="/settings" aria-label="Settings">
            <Icon name="sliders" />
          </Link>
        </nav>
      </header>
      <main>
        <CrashBarrier key={path}>{children}</CrashBarrier>
      </main>
      <footer className="colophon">
        <Credit />
        <p>
          <Link href="/replay">Open a record</Link> · <a href="/docs">API</a>
        </p>
      </footer>
    </>
  );
}
