import { directionOf } from '../messages/isolate.js';
import { LANGUAGE_FACTS } from '../messages/languages.js';
import type { Speech } from '../messages/speech.js';
import type { Box, Lettering } from './art/shapes.js';

/** The width of a text in letters of size 1. */
export type Measure = (text: string, isBold: boolean) => number;

export interface Style {
  readonly size: number;
  /** A text that does not fit shrinks as far as this, and is then cut short. */
  readonly leastSize?: number;
  readonly fill: string;
  readonly isBold?: boolean;
  /** Somebody's own text, which runs in its own direction. */
  readonly isName?: boolean;
  readonly isCentred?: boolean;
  /** It stands where the reader's lines end. */
  readonly isAtEnd?: boolean;
}

const LEADING = 1.25;
const SHRINK = 0.9;
/** Another font can be this much wider than the one that was measured. */
const FONT_SPREAD = 1.25;
const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Fits one reader's words into boxes. */
export class Pen {
  readonly direction: Lettering['direction'];
  private readonly numbers: Intl.NumberFormat;

  constructor(
    readonly speech: Speech,
    private readonly measure: Measure,
  ) {
    this.direction = LANGUAGE_FACTS[speech.language].direction;
    this.numbers = new Intl.NumberFormat(speech.language, { useGrouping: false });
  }

  numeral(value: number): string {
    return this.numbers.format(value).replace('-', '−');
  }

  /** One line, midway down the box. */
  line(text: string, box: Box, style: Style): Lettering {
    const { isBold = false, leastSize = style.size } = style;
    const size = Math.max(leastSize, Math.min(style.size, box.width / this.measure(text, isBold)));
    const shown = this.cutShort(text, box.width / size, isBold);
    return this.lettering(shown, box, box.y + box.height / 2, { ...style, size });
  }

  /** Each begins a line. They are broken between words, in the largest letters with which all fit. */
  paragraphs(texts: readonly string[], box: Box, style: Style): Lettering[] {
    const { isBold = false, leastSize = style.size } = style;
    const words = texts.map((text) => text.split(' '));
    const widest = Math.max(0, ...words.flat().map((word) => this.measure(word, isBold)));
    for (let size = style.size; ; size = Math.max(leastSize, size * SHRINK)) {
      const [room, most] = [box.width / size, Math.floor(box.height / (size * LEADING))];
      const lines = words.flatMap((paragraph) => this.wrapped(paragraph, room, isBold));
      if (size > leastSize && (lines.length > most || widest > room)) continue;
      const shown = [...lines.slice(0, most - 1), lines.slice(most - 1, most + 1).join(' ')].filter(Boolean);
      const top = box.y + (style.isCentred ? (box.height - shown.length * size * LEADING) / 2 : 0);
      return shown.map((line, index) =>
        this.lettering(this.cutShort(line, room, isBold), box, top + (index + 0.5) * size * LEADING, {
          ...style,
          size,
        }),
      );
    }
  }

  private wrapped(words: readonly string[], room: number, isBold: boolean): string[] {
    const space = this.measure('x x', isBold) - this.measure('xx', isBold);
    const lines: string[][] = [];
    let used = Infinity;
    for (const word of words) {
      const width = this.measure(word, isBold);
      used += space + width;
      if (used <= room) lines.at(-1)?.push(word);
      else {
        lines.push([word]);
        used = width;
      }
    }
    return lines.map((line) => line.join(' '));
  }

  private cutShort(text: string, room: number, isBold: boolean): string {
    // Words that were measured apart can come to a hair more together.
    if (this.measure(text, isBold) <= room * 1.02) return text;
    const letters = Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
    const first = (count: number): string => `${letters.slice(0, count).join('').trimEnd()}…`;
    let [fits, tooLong] = [0, letters.length];
    while (tooLong - fits > 1) {
      const count = (fits + tooLong) >> 1;
      if (this.measure(first(count), isBold) <= room) fits = count;
      else tooLong = count;
    }
    return first(fits);
  }

  private lettering(text: string, box: Box, middle: number, style: Style): Lettering {
    const { size, fill, isBold = false, isName, isCentred, isAtEnd = false } = style;
    const anchor = isCentred ? 'center' : (this.direction === 'rtl') === isAtEnd ? 'left' : 'right';
    const width = this.measure(text, isBold) * size;
    return {
      text,
      x: box.x + box.width * { left: 0, center: 0.5, right: 1 }[anchor],
      y: middle + size * 0.34,
      size,
      fill,
      isBold,
      anchor,
      direction: (isName ? directionOf(text) : undefined) ?? this.direction,
      width: width * FONT_SPREAD > box.width ? width : undefined,
    };
  }
}
