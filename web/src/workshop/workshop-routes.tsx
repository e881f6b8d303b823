import './workshop.css';
import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { DeckPage } from './deck-page.js';
import { ShelfPage } from './shelf-page.js';

export default function WorkshopRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/decks" component={ShelfPage} />
      <Route path="/decks/:id">{({ id }) => <DeckPage key={id} id={id} />}</Route>
    </Switch>
  );
}
