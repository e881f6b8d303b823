import { INK } from '../art/figures.js';
import type { Shape } from '../art/shapes.js';
import { crestOf, DRAWINGS } from './drawings.js';

export interface Tint {
  readonly ground: string;
  /** For the ability's sign and name. */
  readonly mark: string;
}

const LASTING: Tint = { ground: '#c6e6cf', mark: '#1b6340' };
const TINTS: Partial<Record<string, Tint>> = {
  action: { ground: '#c5def5', mark: '#1c559b' },
  trap: { ground: '#f8c8b9', mark: '#a8321f' },
  key: { ground: '#ddd0f2', mark: '#5d3a9b' },
  chest: LASTING,
  permanent: LASTING,
  reaction: { ground: '#bfe8e8', mark: '#0f5f63' },
  curse: { ground: '#d8d3cd', mark: '#463c34' },
  trigger: { ground: '#fbd9ae', mark: '#7f4200' },
};

/** A card takes the colours of its first ability. */
export function tintOf(ability = ''): Tint {
  return TINTS[ability] ?? { ground: '#f3dfa2', mark: '#6b4e00' };
}

/** A card's picture, 48 units wide and high. */
export function emblemOf(id: string): Shape[] {
  const drawing = (Object.hasOwn(DRAWINGS, id) && DRAWINGS[id]) || crestOf(id);
  return drawing.map(([fill, path]) => ({
    path,
    fill: fill === 'none' ? undefined : fill,
    stroke: INK,
    strokeWidth: 1.7,
  }));
}
