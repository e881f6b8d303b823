import { type Message, say } from '../../messages/message.js';
import type { CardDefinition } from '../../rules/ninjitsu/decks/cards.js';
import type { SeatTable, Table } from '../../rules/ninjitsu/table.js';
import type { Artist, SeatLayout, Zone } from '../artist.js';
import { fullFace, smallFace } from './cards.js';

const LATEST_DISCARDS = 3;

function seatOf(seat: SeatTable): SeatLayout {
  const { collection, score, visibleScore, target, skips, trapProof, hand, handSize } = seat;
  const hasUnknown = score === null && collection.some(({ as }) => as === 'secret');
  const notes: Message[] = [];
  if (skips > 0) notes.push(say('picture.skips', { count: skips }));
  if (trapProof) notes.push(say('picture.trapProof'));
  const cards = collection.map(({ card, as, slot }) => ({
    id: card,
    mark: say('picture.slot', { slot }),
    isFaceDown: as === 'secret',
    caption: (name: Message | string) =>
      say('picture.placed', { slot, as, isSeen: card !== null, card: name }),
  }));
  return {
    score: say('picture.ofTarget', { score: score ?? visibleScore, hasUnknown, target }),
    notes,
    hand,
    handSize,
    zones: [{ label: say('picture.collection'), cards }],
  };
}

function middleOf({ deckSize, discards, effects, turnedUp }: Table): Zone[] {
  const inPlay = [...effects.map(({ card }) => card), ...(turnedUp ? [turnedUp] : [])];
  return [
    {
      label: say('picture.deck', { size: deckSize }),
      cards: deckSize > 0 ? [{ id: null }] : [],
      isHeap: true,
    },
    {
      label: say('picture.discards', { size: discards.length }),
      cards: discards.slice(-LATEST_DISCARDS).map((id) => ({ id })),
      isStack: true,
    },
    ...(inPlay.length > 0 ? [{ label: say('picture.inPlay'), cards: inPlay.map((id) => ({ id })) }] : []),
  ];
}

export const ninjitsuArtist: Artist<Table, CardDefinition> = {
  layOut: (table) => ({
    stage: say('picture.turn', { turn: table.turn }),
    middle: middleOf(table),
    seats: table.seats.map(seatOf),
  }),
  smallFace,
  fullFace,
};
