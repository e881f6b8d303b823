import type { CardInfo } from '../rules/ruleset.js';
import { CARD } from './art/figures.js';
import { type Picture, placed } from './art/shapes.js';
import { artistOf } from './artists.js';
import type { Pen } from './pen.js';

const SCALE = 7;

export function facePicture(ruleset: string, card: CardInfo, pen: Pen): Picture {
  const artist = artistOf(ruleset);
  const shapes = artist.fullFace?.(card, pen) ?? artist.smallFace(card, pen);
  return { width: CARD.width * SCALE, height: CARD.height * SCALE, shapes: [placed(0, 0, SCALE, shapes)] };
}
