import { withPlainDigits } from '../../../src/domain/digits.js';

/** Text that is copied from a right-to-left page brings these along unseen. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

/** A code or an id as the API spells it, from whichever keyboard. */
export function typedCode(text: string): string {
  return withPlainDigits(text).replace(DIRECTION_MARKS, '').replaceAll('−', '-').trim();
}

/** The decimal sign can be a point, a comma or the Arabic separator. NaN if it is no number. */
export function typedNumber(text: string): number {
  const plain = typedCode(text).replace(/[,\u066b]/, '.');
  return /^[-+]?\d*\.?\d+$/.test(plain) ? Number(plain) : NaN;
}
