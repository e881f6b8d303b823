import { type Group, type Lettering, type Outline, tidy } from './shapes.js';

// A shape's SVG attributes, named as the DOM names them. Pages and files both take them from here.

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export function pathAttributes({ path, hasHoles, fill, stroke, strokeWidth, opacity }: Outline): Attributes {
  const round = stroke && 'round';
  return {
    d: path,
    fill: fill ?? 'none',
    fillRule: hasHoles && 'evenodd',
    stroke,
    strokeWidth,
    strokeLinecap: round,
    strokeLinejoin: round,
    opacity,
  };
}

export function textAttributes({
  x,
  y,
  size,
  fill,
  isBold,
  anchor,
  direction,
  width,
}: Lettering): Attributes {
  const isAtStart = (anchor === 'left') === (direction === 'ltr');
  return {
    x: tidy(x),
    y: tidy(y),
    fill,
    fontSize: tidy(size),
    fontWeight: isBold ? 700 : undefined,
    direction,
    textAnchor: anchor === 'center' ? 'middle' : isAtStart ? 'start' : 'end',
    textLength: width && tidy(width),
    lengthAdjust: width && 'spacingAndGlyphs',
  };
}

export function groupAttributes({ x, y, scale }: Group): Attributes {
  return { transform: `translate(${tidy(x)} ${tidy(y)}) scale(${+scale.toFixed(3)})` };
}
