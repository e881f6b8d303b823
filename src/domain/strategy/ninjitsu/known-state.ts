import { range } from '../../rules/lists.js';
import { isPlay } from '../../rules/ninjitsu/announcements.js';
import { shownInHand } from '../../rules/ninjitsu/redeal.js';
import { bitsOf, initial, type Effect, type Seat, type State } from '../../rules/ninjitsu/state.js';
import type { EffectTable, Picking, SeatTable, Table } from '../../rules/ninjitsu/table.js';
import type { Ninjitsu } from '../../rules/ninjitsu/types.js';
import type { Glance } from '../strategy.js';

/** Stands in for a card that the seat has not seen. No card can have this id. */
export const UNSEEN = '?';

const unseenCards = (count: number): string[] => range(count).map(() => UNSEEN);

/** The engine's state at the seat's decision, rebuilt from its table, with `UNSEEN` for each hidden card. */
export function knownState({ setup, table }: Glance<Ninjitsu>): State {
  const { question } = table;
  const picking = question?.picking ?? null;
  const state: State = {
    ...initial({ ...setup, deal: null }),
    deck: unseenCards(table.deckSize),
    discards: [...table.discards],
    seats: table.seats.map(knownSeat),
    turn: table.turn,
    active: table.active,
    regular: table.regular ?? table.active,
    nextSlot: table.nextSlot,
    stepsThisTurn: table.stepsThisTurn,
    sprung: table.sprung,
    effects: table.effects.map((effect, depth) =>
      knownEffect(effect, depth === table.effects.length - 1 ? picking : null),
    ),
    question: question && { seat: question.seat, kind: question.kind, of: picking?.of ?? null },
  };
  if (!state.traits.isFirstLanguage) addLater(state, table);
  return state;
}

/** What only games with cards of deck language 2 have. */
function addLater(state: State, table: Table): void {
  const { isReversed, phase, extraPlays, extraTurns, lost, fired, triggers, attachments, locks } = table;
  const { deckTop = [], announcements = [] } = table;
  Object.assign(state, {
    isReversed,
    phase,
    extraPlays,
    extraTurns,
    lost,
    fired,
    triggers,
    attachments,
    locks,
    counters: table.counters,
    lasting: table.lasting,
    deeds: table.deeds,
  });
  state.deckSeenBy = deckTop.map(({ seenBy }) => bitsOf(seenBy));
  deckTop.forEach(({ card }, index) => (state.deck[state.deck.length - 1 - index] = card ?? UNSEEN));
  state.announcements = announcements.map((each) => ({
    ...each,
    card: isPlay(each) ? (each.card ?? UNSEEN) : null,
    seenBy: bitsOf(each.seenBy),
  }));
  state.seats.forEach(({ hand }, seat) => {
    const shown = table.seats[seat]?.hand ? [] : shownInHand(state, seat);
    hand.splice(0, shown.length, ...shown);
  });
  const effect = state.effects.at(-1);
  if (effect && state.question?.kind === 'option')
    state.question = { ...state.question, of: effect.seats[0] ?? null };
  // The picks of a `pass` or a `bid` are in its notes.
  if (effect?.notes?.passed.length) effect.picked = [];
}

function knownSeat({ hand, handSize, collection, skips, left }: SeatTable): Seat {
  return {
    hand: hand === null ? unseenCards(handSize) : [...hand],
    collection: collection.map(({ slot, as, card, seenBy }) => ({
      slot,
      as,
      card: card ?? UNSEEN,
      seenBy: bitsOf(seenBy),
    })),
    skips,
    left,
    decisions: 0,
  };
}

function knownEffect(
  { card, ability, seat, victim, holdsCard, step, notes }: EffectTable,
  picking: Picking | null,
): Effect {
  return {
    card,
    ability,
    seat,
    victim,
    holdsCard,
    notes: notes ?? null,
    step: step?.index ?? -1,
    seats: step?.seats ?? [],
    accepted: step?.accepted ?? false,
    receiver: step?.receiver ?? null,
    picked: [...(picking?.slots ?? []), ...(picking?.cards ?? [])],
    pending: step?.pending ?? null,
    played: step?.played ?? 0,
  };
}
