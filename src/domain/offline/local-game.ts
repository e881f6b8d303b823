import type { SeenEvent } from '../match/event-schema.js';
import { cardsOf, type MatchNames, namesOf } from '../match/names.js';
import { seenEvent } from '../match/redact.js';
import { waitingFor } from '../match/state.js';
import type { LegalMove, View } from '../match/view-schema.js';
import { viewOf } from '../match/view.js';
import { ENGLISH } from '../messages/english.js';
import { say } from '../messages/message.js';
import type { CardInfo, Move, Viewer } from '../rules/ruleset.js';
import { LocalMatch, seatOfLocalPlayer } from './local-match.js';
import type { LocalTerms } from './local-terms.js';

/** A whole game in memory, run by the server's own rules. Its views and events are those of the API. */
export class LocalGame {
  private readonly match: LocalMatch;
  private readonly names: MatchNames;

  /** Seats everyone and deals. Throws a `Refusal` if no game can be played on the terms. */
  constructor(terms: LocalTerms) {
    this.match = LocalMatch.dealt(terms);
    this.names = namesOf(
      this.match.state,
      (id) => say('name.seat', { seat: seatOfLocalPlayer(id) }),
      ENGLISH,
    );
  }

  /** The seats that must decide. It is empty once the game is over. */
  get waitingFor(): number[] {
    return waitingFor(this.match.state);
  }

  cards(): CardInfo[] {
    return cardsOf(this.match.state.terms, ENGLISH);
  }

  view(viewer: Viewer = 'spectator'): View {
    return viewOf(this.match.state, viewer, this.names);
  }

  events(viewer: Viewer = 'spectator', after = 0): SeenEvent[] {
    const { state, events } = this.match;
    return events.slice(after).map((event) => seenEvent(state, event, viewer, this.names));
  }

  /** Returns the seat's view after the move. A `Refusal` is thrown before anything changes. */
  move(seat: number, given: Move | LegalMove): View {
    this.match.move(seat, given);
    return this.view(seat);
  }

  resign(seat: number): View {
    this.match.resign(seat);
    return this.view(seat);
  }
}
