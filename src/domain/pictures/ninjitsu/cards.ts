import type { CardDefinition } from '../../rules/ninjitsu/decks/cards.js';
import { BLANK_CARD, INK } from '../art/figures.js';
import { disc, placed, type Shape, slab } from '../art/shapes.js';
import { SIGNS } from '../art/signs.js';
import { say } from '../../messages/message.js';
import type { Pen } from '../pen.js';
import { emblemOf, tintOf } from './emblems.js';

function signsOf({ abilities }: CardDefinition, x: number, y: number, scale: number): Shape[] {
  return abilities.slice(0, 2).map(({ kind }, index) => {
    const { mark } = tintOf(kind);
    const fill = kind === 'action' || kind === 'trap' ? mark : undefined;
    return placed(x - index * 24 * scale, y, scale, [
      { path: SIGNS[kind], fill, stroke: mark, strokeWidth: 2 },
    ]);
  });
}

function pointsOf({ points }: CardDefinition, size: number, pen: Pen): Shape[] {
  if (points === undefined) return [];
  const text = pen.numeral(points);
  return [
    { text, x: 5, y: 3 + size * 0.85, size, isBold: true, fill: INK, anchor: 'left', direction: 'ltr' },
  ];
}

/** With its points, signs and name. */
export function smallFace(card: CardDefinition, pen: Pen): Shape[] {
  const title = { x: 3.5, y: 60, width: 53, height: 22 };
  return [
    BLANK_CARD,
    { path: slab(2, 2, 56, 58, 4.5), fill: tintOf(card.abilities[0]?.kind).ground },
    placed(11, 20, 0.8, emblemOf(card.id)),
    ...pointsOf(card, 17, pen),
    ...signsOf(card, 45, 4, 0.48),
    ...pen.paragraphs([card.name], title, {
      size: 10,
      leastSize: 7,
      fill: INK,
      isBold: true,
      isName: true,
      isCentred: true,
    }),
  ];
}

/** With all that it does. */
export function fullFace(card: CardDefinition, pen: Pen): Shape[] {
  const abilities = card.abilities.map((ability) =>
    pen.speech.text(say('ability.headed', { kind: ability.kind, text: ability.text })),
  );
  const title = { x: 3, y: 30, width: 54, height: 9 };
  return [
    BLANK_CARD,
    { path: slab(2, 2, 56, 27.5, 4.5), fill: tintOf(card.abilities[0]?.kind).ground },
    { path: disc(30, 16, 12.5), fill: '#fff', opacity: 0.6 },
    placed(18.5, 4.5, 0.48, emblemOf(card.id)),
    ...pointsOf(card, 10, pen),
    ...signsOf(card, 50, 4, 0.26),
    ...pen.paragraphs([card.name], title, {
      size: 6,
      leastSize: 3,
      fill: INK,
      isBold: true,
      isName: true,
      isCentred: true,
    }),
    ...pen.paragraphs(
      abilities,
      { x: 4, y: 39.5, width: 52, height: 42 },
      { size: 5, leastSize: 1.6, fill: INK },
    ),
  ];
}
