import { at } from '../lists.js';
import { moveAll, type Movement, OUTSIDE } from '../movements.js';
import { isPlay } from './announcements.js';
import type { MovedCard, SeenEvent } from './events.js';
import type { PlayedFrom, Spot } from './later-events.js';
import { cardOf, type State } from './state.js';

const [DECK, DISCARDS, EFFECTS, TURNED_UP] = ['deck', 'discards', 'effects', 'turned-up'];
const hand = (seat: number): string => `hand:${seat}`;
const collection = (seat: number): string => `collection:${seat}`;

const ANNOUNCED = 'announced';
const sourceOf = ({ seat, from }: { seat: number; from?: PlayedFrom }): string => from ?? hand(seat);

function zoneAt({ zone, seat }: Spot): string {
  return seat !== null ? `${zone}:${seat}` : zone === 'under-deck' ? DECK : zone;
}

function between(from: number, to: number, { slot, card }: Pick<MovedCard, 'slot' | 'card'>): Movement {
  return { from: collection(from), to: collection(to), card, slot };
}

function turnUp(from: number, data: { seat: number; slot: number; card: string; kept: boolean }): Movement {
  const movement = between(from, data.seat, data);
  return data.kept ? movement : { ...movement, to: TURNED_UP };
}

export function movements({ type, data }: SeenEvent, state: State): Movement[] {
  switch (type) {
    // The card that is to be on top goes last.
    case 'DeckShuffled':
      return moveAll(OUTSIDE, DECK, data.size, data.cards?.toReversed());
    case 'DeckReshuffled':
      return moveAll(DISCARDS, DECK, data.size, data.cards?.toReversed());
    case 'CardsDealt':
      return moveAll(DECK, hand(data.seat), data.count, data.cards);
    case 'CardDrawn':
      return [{ from: DECK, to: hand(data.seat), card: data.card }];
    case 'ActionPlayed':
      return [{ from: sourceOf(data), to: EFFECTS, card: data.card }];
    case 'TreasurePlayed':
    case 'SecretPlayed':
    case 'PermanentPlayed':
      return [{ from: sourceOf(data), to: collection(data.seat), card: data.card, slot: data.slot }];
    case 'SecretStolen':
      return [turnUp(data.victim, data)];
    case 'SecretRevealed':
      return [turnUp(data.seat, data)];
    case 'CardStolen':
      return [between(data.victim, data.seat, data)];
    case 'TreasureHidden':
      return [between(data.seat, data.seat, data)];
    case 'CardMoved':
      return [between(data.from, data.to, data.moved)];
    case 'CardsSwapped':
      return [between(data.seat, data.other, data.given), between(data.other, data.seat, data.received)];
    case 'SecretsPeeked':
      return (data.cards ?? []).map((card, index) =>
        between(data.of, data.of, { slot: at(data.slots, index), card }),
      );
    case 'CardTaken':
      return [{ from: data.from === null ? DISCARDS : hand(data.from), to: hand(data.to), card: data.card }];
    case 'CardDiscarded': {
      const from = { hand: hand(data.seat), collection: collection(data.seat), 'turned-up': TURNED_UP }[
        data.from
      ];
      return [{ from, to: DISCARDS, card: data.card, slot: data.slot ?? undefined }];
    }
    // A trap with points has become the thief's treasure, and fires from there.
    case 'TrapTriggered':
      return cardOf(state, data.card).points === null
        ? [{ from: TURNED_UP, to: EFFECTS, card: data.card }]
        : [];
    case 'EffectEnded':
      return data.discarded ? [{ from: EFFECTS, to: DISCARDS, card: data.card }] : [];
    case 'MoveAnnounced':
      return isPlay(data) ? [{ from: sourceOf(data), to: ANNOUNCED, card: data.card }] : [];
    case 'ReactionPlayed':
      return [{ from: ANNOUNCED, to: EFFECTS, card: data.card }];
    case 'MoveSettled':
      return data.discarded === null ? [] : [{ from: ANNOUNCED, to: DISCARDS, card: data.discarded }];
    case 'CursePlayed':
      return [{ from: sourceOf(data), to: collection(data.target), card: data.card, slot: data.slot }];
    case 'CardSurfaced':
      return [{ from: DECK, to: DISCARDS, card: data.card }];
    case 'AttachmentMoved':
      return [between(data.from, data.to, data)];
    case 'CardShielded':
    case 'CurseCured':
      return [{ from: collection(data.seat), to: DISCARDS, card: data.card, slot: data.slot }];
    case 'CardSent':
      return [
        { from: zoneAt(data.from), to: zoneAt(data.to), card: data.card, slot: data.slot ?? undefined },
      ];
    case 'HandsPassed':
      return data.passes.flatMap(({ from, to, count, cards }) => moveAll(hand(from), hand(to), count, cards));
    case 'DeckMixed':
      return moveAll(DISCARDS, DECK, data.added.length, data.added);
    case 'AttachmentEnded': {
      const { returned, discardedBy, card, slot } = data;
      if (returned) return [between(returned.from, returned.to, { slot: data.host, card: returned.card })];
      return discardedBy === null ? [] : [{ from: collection(discardedBy), to: DISCARDS, card, slot }];
    }
    default:
      return [];
  }
}
