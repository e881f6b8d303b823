import escapeHtml from 'escape-html';
import {
  type Attributes,
  groupAttributes,
  pathAttributes,
  textAttributes,
} from '../../domain/pictures/art/attributes.js';
import type { Picture, Shape } from '../../domain/pictures/art/shapes.js';

/** A file has no fonts of its own: the reader's are used, and these are the nearest to those that were measured. */
const FONTS = 'Vazirmatn, Roboto, Arial, sans-serif';
const NOT_IN_XML = /(?!\n)[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

const escaped = (text: string): string => escapeHtml(text.replace(NOT_IN_XML, ' '));

function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    const attribute = key.replace(
      /^(fill|stroke|font|text(?=Anchor))([A-Z])/,
      (_, a: string, b: string) => `${a}-${b.toLowerCase()}`,
    );
    return value === undefined ? '' : ` ${attribute}="${escaped(String(value))}"`;
  });
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

function markupOf(shape: Shape): string {
  if ('path' in shape) return element('path', pathAttributes(shape));
  if ('text' in shape) return element('text', textAttributes(shape), escaped(shape.text));
  return element('g', groupAttributes(shape), shape.shapes.map(markupOf).join(''));
}

/** `description` is for those who cannot see it. */
export function svgOf({ width, height, shapes }: Picture, language: string, description: string): string {
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    lang: language,
    fontFamily: FONTS,
  };
  return element('svg', root, element('desc', {}, escaped(description)) + shapes.map(markupOf).join(''));
}
