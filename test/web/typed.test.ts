import { typedCode, typedNumber } from '../../web/src/platform/typed.js';

it.each([
  ['۱۲', 12],
  ['١٢', 12],
  ['2,5', 2.5],
  ['۲٫۵', 2.5],
  ['\u200e−۶', -6],
  ['', NaN],
  ['1,2,3', NaN],
])('reads the number %s', (text, value) => {
  expect(typedNumber(text)).toBe(value);
});

it('reads a code from a Persian keyboard or page', () => {
  expect(typedCode(' \u2068AB۳-٤D\u2069 ')).toBe('AB3-4D');
});
