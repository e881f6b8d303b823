import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { useAccountLanguage } from './account/account-language.js';
import { ConfirmPage } from './account/confirm-page.js';
import { SignInPage } from './account/sign-in-page.js';
import { UnsubscribePage } from './account/unsubscribe-page.js';
import { session } from './api/session.js';
import { useTurnStream } from './api/turns.js';
import { ConsentPage } from './apps/consent-page.js';
import { DevicePage } from './apps/device-page.js';
import { CLUB_PATHS, LazyClub } from './club/lazy-club.js';
import { GamePage } from './game/game-page.js';
import { LazyGuide } from './guide/lazy-guide.js';
import { KINDS } from './kinds.js';
import { HomePage } from './lobby/home-page.js';
import { NewGamePage } from './lobby/new-game-page.js';
import { useStore } from './platform/store.js';
import { FilePage } from './replay/file-page.js';
import { ReplayPage } from './replay/replay-page.js';
import { SettingsPage } from './settings/settings-page.js';
import { NoPage } from './shell/no-page.js';
import { Shell } from './shell/shell.js';
import { LazyWorkshop } from './workshop/lazy-workshop.js';

/** src/modules/site/site.ts lists the same paths. */
export function App(): ReactNode {
  const player = useStore(session);
  useTurnStream();
  useAccountLanguage();
  return (
    <Shell>
      <Switch>
        <Route path="/" component={HomePage} />
        <Route path="/new" component={NewGamePage} />
        <Route path="/games/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
        <Route path="/games/:id/replay">{({ id }) => <ReplayPage key={id} id={id} />}</Route>
        <Route path="/replay" component={FilePage} />
        {KINDS.map((kind) => (
          <Route key={kind.id} path={`/learn/${kind.id}`}>
            <LazyGuide kind={kind} />
          </Route>
        ))}
        <Route path={CLUB_PATHS} component={LazyClub} />
        <Route path={/^\/decks(?:\/[^/]+)?$/} component={LazyWorkshop} />
        <Route path="/settings">{() => <SettingsPage key={player?.id} />}</Route>
        <Route path="/sign-in" component={SignInPage} />
        <Route path="/confirm" component={ConfirmPage} />
        <Route path="/unsubscribe" component={UnsubscribePage} />
        <Route path="/consent" component={ConsentPage} />
        <Route path="/device" component={DevicePage} />
        <Route component={NoPage} />
      </Switch>
    </Shell>
  );
}
