import './club.css';
import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NoPage } from '../shell/no-page.js';
import { ClubPage } from './club-page.js';
import { NewTournamentPage } from './new-tournament-page.js';
import { PlayerPage } from './player-page.js';
import { TournamentPage } from './tournament-page.js';

export default function ClubRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/club" component={ClubPage} />
      <Route path="/players/:id">{({ id }) => <PlayerPage key={id} id={id} />}</Route>
      <Route path="/tournaments/new" component={NewTournamentPage} />
      <Route path="/tournaments/:id">{({ id }) => <TournamentPage key={id} id={id} />}</Route>
      <Route component={NoPage} />
    </Switch>
  );
}
