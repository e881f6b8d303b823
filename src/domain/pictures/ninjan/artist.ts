import { type Message, say } from '../../messages/message.js';
import { suitName } from '../../rules/ninjan/card-words.js';
import type { NinjanCard, NinjanTable, SeatView } from '../../rules/ninjan/schemas.js';
import { placed } from '../art/shapes.js';
import type { Artist, SeatLayout } from '../artist.js';
import { cardChip, cardFace } from './cards.js';

function throwOf(seat: SeatView): Message[] {
  if (!seat.hasThrown) return [];
  return [seat.throw ? say('picture.thrown', { suit: suitName(seat.throw) }) : say('picture.hasThrown')];
}

function seatOf(seat: SeatView): SeatLayout {
  const { score, hand, handSize, hasPicked, pick, captured } = seat;
  return {
    score: say('picture.points', { points: score }),
    notes: throwOf(seat),
    hand,
    handSize,
    zones: [
      { label: say('picture.pick'), cards: hasPicked ? [{ id: pick }] : [] },
      { label: say('picture.captured'), cards: captured.map((id) => ({ id })), isAside: true },
    ],
  };
}

export const ninjanArtist: Artist<NinjanTable, NinjanCard> = {
  layOut: ({ round, phase, piles, pileSums, seats }) => ({
    stage: phase === 'tiebreak' ? say('picture.tiebreak') : say('picture.round', { round }),
    middle: piles.map((cards, pile) => ({
      label: say('picture.pile', { pile, points: pileSums[pile] ?? 0 }),
      cards: cards.map((id) => ({ id })),
      isStack: true,
    })),
    seats: seats.map(seatOf),
  }),
  smallFace: ({ suit, value }, pen) => cardFace(suit, value, pen.numeral(value)),
  tinyFace: ({ suit, value }, pen) => [placed(0, 0, 2, cardChip(suit, value, pen.numeral(value)))],
};
