/** Persian and Arabic keyboards type digits of their own. Each of the two runs has its zero at a multiple of 16. */
export function withPlainDigits(text: string): string {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
