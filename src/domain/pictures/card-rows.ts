import { say } from '../messages/message.js';
import type { CardInfo } from '../rules/ruleset.js';
import { CARD, CARD_BACK, INK, NIGHT, PAPER } from './art/figures.js';
import { type Box, placed, type Shape, slab } from './art/shapes.js';
import { SIGNS } from './art/signs.js';
import type { Artist } from './artist.js';
import { artistOf } from './artists.js';
import type { Pen } from './pen.js';
import type { Scene, ShownCard } from './scene.js';

export const CARD_SHAPE = CARD.width / CARD.height;
export const CARD_GAP = 6;
/** Of a covered card, this much stays in sight: its number. */
const LEAST_SHOWN = 0.45;
/** Cards shrink to this part of their row before they cover each other. */
const LEAST_SIZE = 0.72;
const TINY_BELOW = 72;

type FaceSize = 'tiny' | 'small' | 'full';

const EDGE: Shape = {
  path: slab(0, 0, CARD.width, CARD.height, 6),
  stroke: NIGHT,
  strokeWidth: 0.8,
  opacity: 0.6,
};
const KNOWN_SECRET: Shape[] = [
  { path: slab(1.5, 1.5, 57, 81, 5), stroke: '#a8321f', strokeWidth: 3 },
  { path: slab(3, 43, 19, 15, 7), fill: '#a8321f' },
  placed(5.3, 43.3, 0.6, [{ path: SIGNS.eye, stroke: PAPER, strokeWidth: 2.2 }]),
];

/** Draws the cards of one scene. */
export class CardRows {
  private readonly artist: Artist;
  private readonly definitions: ReadonlyMap<string | null, CardInfo>;

  constructor(
    { ruleset, cards }: Scene,
    private readonly pen: Pen,
  ) {
    this.artist = artistOf(ruleset);
    this.definitions = new Map(cards.map((card) => [card.id, card]));
  }

  get hasFullFaces(): boolean {
    return this.artist.fullFace !== undefined;
  }

  /** The last card lies on top. If even a fan cannot hold them all, a count stands for the first ones. */
  row(cards: readonly ShownCard[], box: Box, { isFull = false, isStack = false } = {}): Shape[] {
    // How far apart cards stand if there is room, in cards' widths.
    const spread = isStack ? 0.66 : 1.06;
    const sideBySide = box.width / (1 + spread * (cards.length - 1)) / CARD_SHAPE;
    const height = Math.min(
      box.height,
      box.width / CARD_SHAPE,
      Math.max(sideBySide, box.height * LEAST_SIZE),
    );
    const width = height * CARD_SHAPE;
    const most = 1 + Math.floor((box.width - width) / (width * LEAST_SHOWN));
    const kept = cards.length > most ? cards.slice(cards.length - Math.max(0, most - 2)) : cards;
    const faces = kept.map((card) =>
      this.face(card, height < TINY_BELOW ? 'tiny' : isFull ? 'full' : 'small'),
    );
    const places =
      kept.length < cards.length
        ? [this.count(cards.length - kept.length), [], ...faces].slice(0, most)
        : faces;
    const step = Math.min(width * spread, (box.width - width) / Math.max(1, places.length - 1));
    // Cards always fan to the right, as their numbers are on the left. The row keeps to the reader's side.
    const slack = this.pen.direction === 'rtl' ? box.width - width - step * (places.length - 1) : 0;
    const top = box.y + (box.height - height) / 2;
    return places.map((shapes, index) =>
      placed(box.x + slack + index * step, top, height / CARD.height, shapes),
    );
  }

  private face({ id, mark, isFaceDown }: ShownCard, size: FaceSize): Shape[] {
    const card = this.definitions.get(id);
    const face =
      card && (this.artist[`${size}Face`]?.(card, this.pen) ?? this.artist.smallFace(card, this.pen));
    const badge = mark ? this.badge(mark, size === 'full' ? 0.55 : 1) : [];
    return [...(face ?? CARD_BACK), ...(face && isFaceDown ? KNOWN_SECRET : []), EDGE, ...badge];
  }

  private badge(mark: string, scale: number): Shape[] {
    const box = { x: 0, y: 0, width: 26, height: 14 };
    const style = { size: 11, leastSize: 7, fill: PAPER, isBold: true, isCentred: true };
    const shapes = [
      { path: slab(0, 0, box.width, box.height, 7), fill: INK },
      this.pen.line(mark, { ...box, x: 2, width: 22 }, style),
    ];
    return [placed(CARD.width - 27 * scale, scale < 1 ? 20 : 45, scale, shapes)];
  }

  private count(count: number): Shape[] {
    const text = this.pen.speech.text(say('picture.more', { count }));
    return [
      { path: slab(1, 1, 58, 82, 6), fill: NIGHT, stroke: PAPER, opacity: 0.6 },
      this.pen.line(
        text,
        { x: 4, y: 0, width: 46, height: 84 },
        { size: 22, leastSize: 12, fill: PAPER, isBold: true, isCentred: true },
      ),
    ];
  }
}
