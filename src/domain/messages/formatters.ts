import type { Formatters } from 'intl-messageformat';
import type { Language } from './languages.js';

const LARGEST_REMEMBERED = 200;

/** Each call into `Intl` is dear, and games speak of the same few numbers again and again. */
function remembering<Answer>(ask: (value: number) => Answer): (value: number) => Answer {
  const answers = new Map<number, Answer>();
  return (value) => {
    // A map would take -0 for 0.
    if (!Number.isInteger(value) || Math.abs(value) > LARGEST_REMEMBERED || Object.is(value, -0))
      return ask(value);
    let answer = answers.get(value);
    if (answer === undefined) answers.set(value, (answer = ask(value)));
    return answer;
  };
}

/** Digits are not grouped, as they never were in English. */
function numberFormat(language: Language, options?: object): Intl.NumberFormat {
  return new Intl.NumberFormat(language, { useGrouping: false, ...options });
}

function pluralRules(language: Language, type: Intl.PluralRuleType): Intl.PluralRules {
  const rules = new Intl.PluralRules(language, { type });
  return Object.assign(rules, { select: remembering(rules.select.bind(rules)) });
}

/** The library would make these anew for each message. */
export function formattersOf(language: Language): Formatters {
  const plain = numberFormat(language);
  const plainNumbers = { format: remembering((value) => plain.format(value)) } as Intl.NumberFormat;
  const [cardinal, ordinal] = [pluralRules(language, 'cardinal'), pluralRules(language, 'ordinal')];
  return {
    getNumberFormat: (_locale, options) => (options ? numberFormat(language, options) : plainNumbers),
    getDateTimeFormat: (_locale, options) => new Intl.DateTimeFormat(language, options),
    getPluralRules: (_locale, options) => (options?.type === 'ordinal' ? ordinal : cardinal),
  };
}
