import { language } from './language.js';

function writer(options: Intl.NumberFormatOptions): (value: number) => string {
  const format = new Intl.NumberFormat(language, { useGrouping: false, ...options });
  // A true minus sign. In right-to-left languages, `Intl` adds the mark that keeps it on its side.
  return (value) => format.format(value).replace('-', '−');
}

export const numeral = writer({ signDisplay: 'negative' });
export const withSign = writer({ signDisplay: 'exceptZero' });
export const asGain = writer({ signDisplay: 'always' });
export const twoDigits = writer({ minimumIntegerDigits: 2 });
export const percent = writer({ style: 'percent' });
