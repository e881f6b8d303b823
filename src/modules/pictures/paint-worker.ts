import type { Language } from '../../domain/messages/languages.js';
import { speechOf } from '../../domain/messages/speeches.js';
import { facePicture } from '../../domain/pictures/face-picture.js';
import { Pen } from '../../domain/pictures/pen.js';
import { sceneText } from '../../domain/pictures/scene-text.js';
import type { Scene } from '../../domain/pictures/scene.js';
import { tablePicture } from '../../domain/pictures/table-picture.js';
import type { CardInfo } from '../../domain/rules/ruleset.js';
import { measure, pngOf } from './png.js';
import { svgOf } from './svg.js';

// What runs in the worker thread. An SVG is made here too, since its words are measured with the same fonts.

export type Format = 'png' | 'svg';

export interface Face {
  readonly ruleset: string;
  readonly language: Language;
  readonly card: CardInfo;
}

export interface PaintJob {
  readonly format: Format;
  readonly subject: Scene | Face;
}

export default function work({ format, subject }: PaintJob): Uint8Array {
  const pen = new Pen(speechOf(subject.language), measure);
  const picture =
    'card' in subject ? facePicture(subject.ruleset, subject.card, pen) : tablePicture(subject, pen);
  if (format === 'png') return pngOf(picture);
  const description =
    'card' in subject ? `${subject.card.name}\n${subject.card.text}` : sceneText(subject, pen.speech);
  return new TextEncoder().encode(svgOf(picture, subject.language, description));
}
