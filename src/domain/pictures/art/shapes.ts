// What cards and tables are drawn with. It is plain data, which a page, an SVG file and a canvas can each show.

export interface Outline {
  /** SVG path data. Where it crosses itself, the even-odd rule fills it if `hasHoles`. */
  readonly path: string;
  readonly hasHoles?: true;
  readonly fill?: string;
  /** Lines have round ends and corners. */
  readonly stroke?: string;
  readonly strokeWidth?: number;
  readonly opacity?: number;
}

/** One line. `y` is its baseline, and `anchor` is the side that stands at `x`, whichever way it runs. */
export interface Lettering {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly fill: string;
  readonly isBold?: boolean;
  readonly anchor: 'left' | 'center' | 'right';
  readonly direction: 'ltr' | 'rtl';
  /** Set where the line nearly fills its room: a reader's own font must not make it wider. */
  readonly width?: number;
}

export interface Group {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly shapes: readonly Shape[];
}

export type Shape = Outline | Lettering | Group;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

export const tidy = (value: number): number => Math.round(value * 100) / 100;

export function placed(x: number, y: number, scale: number, shapes: readonly Shape[]): Group {
  return { x, y, scale, shapes };
}

export function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

export function slab(x: number, y: number, width: number, height: number, radius: number): string {
  const [r, across, down] = [radius, tidy(width - 2 * radius), tidy(height - 2 * radius)];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const top = `M${tidy(x + r)} ${tidy(y)}h${across}${corner(r, r)}v${down}${corner(-r, r)}`;
  return `${top}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
}
