import { range } from '../../rules/lists.js';
import { EVERYONE, initial, type Effect, type Seat, type State } from '../../rules/ninjitsu/state.js';
import type { EffectTable, Picking, SeatTable } from '../../rules/ninjitsu/table.js';
import type { Ninjitsu } from '../../rules/ninjitsu/types.js';
import type { Glance } from '../strategy.js';

/** Stands in for a card that the seat has not seen. No card can have this id. */
export const UNSEEN = '?';

const unseenCards = (count: number): string[] => range(count).map(() => UNSEEN);

/** The engine's state at the seat's decision, rebuilt from its table, with `UNSEEN` for each hidden card. */
export function knownState({ setup, table }: Glance<Ninjitsu>): State {
  const { question } = table;
  const picking = question?.picking ?? null;
  return {
    ...initial({ ...setup, deal: null }),
    deck: unseenCards(table.deckSize),
    discards: [...table.discards],
    seats: table.seats.map(knownSeat),
    turn: table.turn,
    active: table.active,
    nextSlot: table.nextSlot,
    stepsThisTurn: table.stepsThisTurn,
    sprung: table.sprung,
    effects: table.effects.map((effect, depth) =>
      knownEffect(effect, depth === table.effects.length - 1 ? picking : null),
    ),
    question: question && { seat: question.seat, kind: question.kind, of: picking?.of ?? null },
  };
}

function knownSeat({ hand, handSize, collection, skips, left }: SeatTable): Seat {
  return {
    hand: hand === null ? unseenCards(handSize) : [...hand],
    collection: collection.map(({ slot, as, card, seenBy }) => ({
      slot,
      as,
      card: card ?? UNSEEN,
      seenBy: seenBy?.reduce((bits, seat) => bits | (1 << seat), 0) ?? EVERYONE,
    })),
    skips,
    left,
    decisions: 0,
  };
}

function knownEffect(
  { card, ability, seat, victim, holdsCard, step }: EffectTable,
  picking: Picking | null,
): Effect {
  return {
    card,
    ability,
    seat,
    victim,
    holdsCard,
    step: step?.index ?? -1,
    seats: step?.seats ?? [],
    accepted: step?.accepted ?? false,
    receiver: step?.receiver ?? null,
    picked: [...(picking?.slots ?? []), ...(picking?.cards ?? [])],
    pending: step?.pending ?? null,
    played: step?.played ?? 0,
  };
}
