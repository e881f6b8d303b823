import { say } from '../messages/message.js';
import { GOLD, ninjaHead, PAPER, seatColour } from './art/figures.js';
import { type Box, type Picture, placed, type Shape, slab } from './art/shapes.js';
import { SIGNS } from './art/signs.js';
import { CARD_GAP, CARD_SHAPE, CardRows } from './card-rows.js';
import type { Pen } from './pen.js';
import type { Scene, ShownCard, ShownSeat, ShownZone } from './scene.js';

/** The shape that link previews ask for. A seat's hand is added below it. */
export const TABLE = { width: 1200, height: 630 } as const;

const MARGIN = 24;
const GAP = 8;
const INNER = TABLE.width - 2 * MARGIN;
const BODY = { y: 70, height: 496 };
const MIDDLE_WIDTH = 310;
const LABEL_HEIGHT = 32;
/** A seat with this much room has its cards below its name, and otherwise beside it. */
const TALL_SEAT = 200;
const MOST_FULL_CARDS = 12;
const MOST_HAND_ROWS = 4;
const [CLOTH, PANEL, FAINT] = ['#1d2a4a', '#2a3a62', '#c3cce3'];

/** Equal cards are drawn once, with their number. */
function gathered(cards: readonly ShownCard[], pen: Pen): ShownCard[] {
  return [...new Map(cards.map((card) => [card.id, card])).values()].map((card) => {
    const copies = cards.filter(({ id }) => id === card.id).length;
    return copies > 1 ? { ...card, mark: pen.speech.text(say('picture.copies', { copies })) } : card;
  });
}

/** Boxes are worked out from the left, and `turned` mirrors them for a reader who begins at the right. */
class TablePainter {
  private readonly rows: CardRows;

  constructor(
    private readonly scene: Scene,
    private readonly pen: Pen,
  ) {
    this.rows = new CardRows(scene, pen);
  }

  picture(): Picture {
    const { heading, stage, status, middle, seats, hand } = this.scene;
    const below = hand ? this.hand(hand) : { height: 0, shapes: [] };
    const height = TABLE.height + below.height;
    const side = middle.length > 0 ? MIDDLE_WIDTH + 2 * GAP : 0;
    const slice = (index: number, count: number): Pick<Box, 'y' | 'height'> => {
      const each = (BODY.height + GAP) / count;
      return { y: BODY.y + index * each, height: each - GAP };
    };
    const shapes = [
      { path: `M0 0h${TABLE.width}v${height}H0z`, fill: CLOTH },
      this.pen.line(heading, this.turned(MARGIN, 8, INNER - 320, 56), {
        size: 36,
        leastSize: 24,
        fill: PAPER,
        isBold: true,
      }),
      this.pen.line(stage, this.turned(MARGIN + INNER - 300, 8, 300, 56), {
        size: 28,
        leastSize: 20,
        fill: FAINT,
        isAtEnd: true,
      }),
      ...middle.flatMap((zone, index) =>
        this.zone(zone, { x: MARGIN, width: MIDDLE_WIDTH, ...slice(index, middle.length) }),
      ),
      ...seats.flatMap((seat, index) =>
        this.seat(seat, index, { x: MARGIN + side, width: INNER - side, ...slice(index, seats.length) }),
      ),
      ...this.pen.paragraphs([status], this.turned(MARGIN, 570, INNER, 56), {
        size: 28,
        leastSize: 17,
        fill: GOLD,
        isBold: true,
        isCentred: true,
      }),
      ...below.shapes,
    ];
    return { width: TABLE.width, height, shapes };
  }

  private turned(x: number, y: number, width: number, height: number): Box {
    return { x: this.pen.direction === 'rtl' ? TABLE.width - x - width : x, y, width, height };
  }

  private zone({ label, cards, isStack }: ShownZone, { x, y, width, height }: Box): Shape[] {
    return [
      this.pen.line(label, this.turned(x, y, width, LABEL_HEIGHT), { size: 23, leastSize: 16, fill: FAINT }),
      ...this.rows.row(cards, this.turned(x, y + LABEL_HEIGHT, width, Math.min(150, height - LABEL_HEIGHT)), {
        isStack,
      }),
    ];
  }

  private seat(seat: ShownSeat, index: number, { x, y, width, height }: Box): Shape[] {
    const { name, standing, score, notes, isFree, isBot } = seat;
    const isTall = height >= TALL_SEAT;
    const panel = this.turned(x, y, width, height);
    const top = isTall ? y : y + (height - 88) / 2;
    const head = this.turned(x + 10, top + 10, 56, 56);
    const words = (down: number, room: number): Box =>
      this.turned(x + 76, top + down, isTall ? width - 90 : 270, room);
    const fill = isFree || standing === 'left' ? FAINT : PAPER;
    const isMarked = standing === 'awaited' || standing === 'winner';
    const cardsBox = isTall
      ? { x: x + 14, y: y + 92, width: width - 28, height: height - 102 }
      : { x: x + 356, y: y + 6, width: width - 366, height: height - 12 };
    return [
      {
        path: slab(panel.x, y, width, height, 14),
        fill: PANEL,
        stroke: isMarked ? GOLD : undefined,
        strokeWidth: 3,
      },
      ...(isFree ? [] : [placed(head.x, head.y, 1.75, ninjaHead(seatColour(index), isBot))]),
      ...(standing === 'winner'
        ? [placed(head.x + 12, head.y + 48, 1.2, [{ path: SIGNS.crown, fill: GOLD }])]
        : []),
      this.pen.line(name, words(4, 32), {
        size: isTall ? 28 : 25,
        leastSize: 15,
        fill,
        isBold: true,
        isName: true,
      }),
      this.pen.line(score, words(35, 28), { size: 24, leastSize: 16, fill: GOLD, isBold: true }),
      this.pen.line(notes.join(' · '), words(62, 24), { size: 19, leastSize: 12, fill: FAINT }),
      ...this.beside(seat.zones, cardsBox),
    ];
  }

  /** Each zone has room for one card, and they share the rest by what they lack. */
  private beside(all: readonly ShownZone[], box: Box): Shape[] {
    const zones = all
      .filter(({ cards }) => cards.length > 0)
      .map(({ cards, isAside }) => {
        const height = isAside ? Math.min(box.height * 0.75, 70) : box.height;
        const least = height * CARD_SHAPE;
        return { cards, height, least, lacks: (cards.length - 1) * (least + CARD_GAP) };
      });
    const spare = zones.reduce((left, { least }) => left - least - 3 * GAP, box.width + 3 * GAP);
    const share = Math.min(1, spare / zones.reduce((sum, { lacks }) => sum + lacks, 0));
    let x = box.x;
    return zones.flatMap(({ cards, height, least, lacks }) => {
      const room = this.turned(x, box.y + (box.height - height) / 2, least + lacks * share, height);
      x += room.width + 3 * GAP;
      return this.rows.row(cards, room);
    });
  }

  private hand({ label, cards: held }: ShownZone): { height: number; shapes: Shape[] } {
    const cards = gathered(held, this.pen);
    const isFull = this.rows.hasFullFaces && cards.length <= MOST_FULL_CARDS;
    const perRow = isFull ? 6 : 9;
    const rowHeight = Math.floor(((INNER + CARD_GAP) / perRow - CARD_GAP) / CARD_SHAPE);
    const count = Math.min(MOST_HAND_ROWS, Math.ceil(cards.length / perRow));
    const top = TABLE.height + LABEL_HEIGHT + GAP;
    const rows = Array.from({ length: count }, (_, row) => {
      const some = cards.slice(row * perRow, row === count - 1 ? undefined : (row + 1) * perRow);
      const box = this.turned(MARGIN, top + row * (rowHeight + GAP), INNER, rowHeight);
      return this.rows.row(some, box, { isFull });
    });
    const title = this.pen.line(label, this.turned(MARGIN, TABLE.height, INNER, LABEL_HEIGHT), {
      size: 23,
      fill: FAINT,
    });
    return { height: LABEL_HEIGHT + count * (rowHeight + GAP) + MARGIN, shapes: [title, ...rows.flat()] };
  }
}

export function tablePicture(scene: Scene, pen: Pen): Picture {
  return new TablePainter(scene, pen).picture();
}
