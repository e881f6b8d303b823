import { createCanvas, Path2D, PngFilter } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Lettering, Outline, Picture, Shape } from '../../domain/pictures/art/shapes.js';
import { fontOf, printable } from './fonts.js';

/** Letters are always set at this size, and scaled, so that their widths are those that were measured. */
const FONT_SIZE = 64;

/** A canvas's pixels are outside the heap, where the collector does not feel them, so there is only ever one. */
const canvas = createCanvas(1, 1);
const context = canvas.getContext('2d');
const ruler = createCanvas(1, 1).getContext('2d');

const widths = new LRUCache<string, number>({
  maxSize: 500_000,
  sizeCalculation: (_width, key) => key.length + 20,
  memoMethod: (key) => {
    ruler.font = fontOf(FONT_SIZE, key.startsWith('b'));
    return ruler.measureText(key.slice(1)).width / FONT_SIZE;
  },
});

export function measure(text: string, isBold: boolean): number {
  return widths.memo((isBold ? 'b' : 'r') + printable(text));
}

function paintOutline({ path, hasHoles, fill, stroke, strokeWidth = 1, opacity = 1 }: Outline): void {
  const outline = new Path2D(path);
  context.globalAlpha = opacity;
  if (fill) {
    context.fillStyle = fill;
    context.fill(outline, hasHoles ? 'evenodd' : 'nonzero');
  }
  if (stroke) {
    Object.assign(context, {
      strokeStyle: stroke,
      lineWidth: strokeWidth,
      lineCap: 'round',
      lineJoin: 'round',
    });
    context.stroke(outline);
  }
}

function paintLettering({ text, x, y, size, fill, isBold, anchor, direction }: Lettering): void {
  context.transform(size / FONT_SIZE, 0, 0, size / FONT_SIZE, x, y);
  Object.assign(context, { font: fontOf(FONT_SIZE, isBold), fillStyle: fill, textAlign: anchor, direction });
  context.fillText(printable(text), 0, 0);
}

function paint(shape: Shape): void {
  context.save();
  if ('path' in shape) paintOutline(shape);
  else if ('text' in shape) paintLettering(shape);
  else {
    context.transform(shape.scale, 0, 0, shape.scale, shape.x, shape.y);
    shape.shapes.forEach(paint);
  }
  context.restore();
}

export function pngOf({ width, height, shapes }: Picture): Buffer {
  Object.assign(canvas, { width, height });
  shapes.forEach(paint);
  // Flat colours gain nothing from row filters, and trying them all takes most of a picture's time.
  return canvas.encodeSync('png', { compressionLevel: 3, filters: PngFilter.None });
}
