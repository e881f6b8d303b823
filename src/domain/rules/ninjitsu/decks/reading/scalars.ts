/** The zeros of the Arabic, Persian, Devanagari and full-width digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0xff10];

function latinDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  const zero = ZEROS.find((first) => code >= first && code < first + 10);
  return zero === undefined ? digit : String(code - zero);
}

/** Always decimal. `1.000` is left unread, since it is 1 to some and 1000 to others. */
export function numberIn(text: string): number | undefined {
  const plain = text
    .replace(/\p{Nd}/gu, latinDigit)
    .replace(/[\u200e\u200f\u061c]/g, '')
    .replace(/^[\u2212\u2013]/, '-');
  // Adding 0 turns -0 into 0.
  return /^[+-]?\d{1,15}(?:\.\d{1,2})?(?:e[+-]?\d{1,2})?$/i.test(plain) ? Number(plain) + 0 : undefined;
}

export function booleanIn(text: string): boolean | undefined {
  if (/^(?:true|yes|on)$/i.test(text)) return true;
  return /^(?:false|no|off)$/i.test(text) ? false : undefined;
}
