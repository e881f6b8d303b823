import './shell.css';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { SignInLink } from '../account/sign-in-link.js';
import { useMe } from '../account/use-me.js';
import { session } from '../api/session.js';
import { waitingGames } from '../api/turns.js';
import logo from '../art/logo.svg';
import { language, LANGUAGES } from '../platform/language.js';
import { useStore } from '../platform/store.js';
import { rich, say, t } from '../platform/words.js';
import { Icon } from '../ui/icon.js';
import { Credit } from './credit.js';
import { CrashBarrier } from './crash-barrier.js';
import { LanguageButton } from './language-button.js';
import { Offline, Revoked } from './notices.js';

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const player = useStore(session);
  const waiting = useStore(waitingGames).length;
  const [path] = useLocation();
  useMe();
  useEffect(() => {
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <header className="masthead">
        <Link href="/" className="brand">
          <img src={logo} alt="" width={32} height={32} />
          {t('web.shell.name')}
        </Link>
        <nav aria-label={t('web.shell.site')}>
          <Link href="/">
            {t('web.common.games')}
            {waiting > 0 && (
              <span className="count">
                {rich(say('web.shell.waiting', { count: waiting }), {
                  unseen: (words) => <span className="unseen">{words}</span>,
                })}
              </span>
            )}
          </Link>
          {!player && <SignInLink>{t('web.common.signIn')}</SignInLink>}
          <Link href="/club" aria-label={t('web.club.title')} title={t('web.club.title')}>
            <Icon name="crown" />
          </Link>
          <Link href="/settings" aria-label={t('web.common.settings')}>
            <Icon name="sliders" />
          </Link>
        </nav>
        <LanguageButton />
      </header>
      <main>
        <Offline />
        <Revoked />
        <CrashBarrier key={path}>{children}</CrashBarrier>
      </main>
      <footer className="colophon">
        <Credit />
        {language !== LANGUAGES[0] && <p>{rich(say('web.language.modelMade'))}</p>}
        <p>
          <Link href="/decks">{t('web.ninjitsu.workshop')}</Link> ·{' '}
          <Link href="/replay">{t('web.common.openRecord')}</Link> · <a href="/docs">{t('web.shell.api')}</a>
        </p>
      </footer>
    </>
  );
}
