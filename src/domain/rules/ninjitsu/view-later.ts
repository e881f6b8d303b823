import type { Viewer } from '../ruleset.js';
import { isForbidden, isUnder } from './collection.js';
import { FORBIDDABLE } from './decks/ongoing-fields.js';
import type { Handful, Held, Notes } from './progress-schemas.js';
import { hasSeen, isAmong, seatsIn, type State } from './state.js';
import type { LaterSeatTable, LaterTable } from './table.js';

// What a table shows only in a game with cards of deck language 2.

export function viewNotes(notes: Notes, actor: number, viewer: Viewer): Notes {
  const shown = (held: Held): Held =>
    held.isOpen || viewer === 'all' || viewer === (held.of ?? actor) ? held : { ...held, card: null };
  const handful = ({ zone, cards }: Handful): Handful => ({ zone, cards: cards.map(shown) });
  return { ...notes, it: handful(notes.it), given: handful(notes.given), passed: notes.passed.map(shown) };
}

export function viewLaterSeat(state: State, seat: number): LaterSeatTable {
  return {
    forbidden: FORBIDDABLE.filter((what) => isForbidden(state, seat, what)),
    exactTarget: isUnder(state, seat, 'exactTarget'),
  };
}

export function viewLater(state: State, viewer: Viewer): LaterTable {
  const { isReversed, regular, phase, extraPlays, extraTurns, lost, fired, triggers, attachments, locks } =
    state;
  return {
    ...{ isReversed, regular, phase, extraPlays, extraTurns, lost, fired, triggers, attachments, locks },
    counters: state.counters,
    lasting: state.lasting,
    deeds: state.deeds,
    deckTop: state.deckSeenBy.map((seenBy, index) => ({
      card: (isAmong(seenBy, viewer) ? state.deck.at(-1 - index) : null) ?? null,
      seenBy: seatsIn(state, seenBy),
    })),
    announcements: state.announcements.map((announcement) => {
      const { id, seat, by, as, target, slot, answers, depth, asked, card, seenBy, reactions } = announcement;
      return {
        ...{ id, seat, by, as, target, slot, answers, depth, asked },
        card: hasSeen(announcement, viewer) ? card : null,
        seenBy: seatsIn(state, seenBy),
        reactions: reactions.filter((reaction) => viewer === 'all' || viewer === reaction.seat),
      };
    }),
  };
}
