import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../time.js';
import type { MessageParameters } from './parameters.js';
import type { Message, Text } from './text.js';

export type { Message, Text };

export type Key = keyof MessageParameters;
export type ParametersOf<Of extends Key> = MessageParameters[Of] extends undefined
  ? []
  : [MessageParameters[Of]];

/** What is to be said, in no language yet. The English catalogue gives each key the types of its parameters. */
export function say<Of extends Key>(key: Of, ...[params]: ParametersOf<Of>): Message {
  return { key, params: params };
}

/** For a message that is made once and said often: each language renders it only once. */
export function constant(message: Message): Message {
  return { ...message, isConstant: true };
}

/** One after another. There must be at least one. */
export function joined(how: 'text.sentences' | 'text.clauses', texts: readonly Text[]): Text {
  if (texts.length < 2) return texts[0] ?? '';
  // Halving keeps a long text shallow.
  const half = Math.ceil(texts.length / 2);
  return say(how, { first: joined(how, texts.slice(0, half)), rest: joined(how, texts.slice(half)) });
}

/** Whole sentences, one after another. What is undefined is left out. */
export function sentences(first: Message, ...more: readonly (Message | undefined)[]): Message {
  const rest = more.filter((message) => message !== undefined);
  return rest.length === 0 ? first : say('text.sentences', { first, rest: joined('text.sentences', rest) });
}

const UNITS = [
  ['time.days', DAY_MS],
  ['time.hours', HOUR_MS],
  ['time.minutes', MINUTE_MS],
] as const;

/** Rounded to the largest unit of which there are at least two. */
export function duration(ms: number): Message {
  const rounded = Math.round(ms / SECOND_MS) * SECOND_MS;
  const [key, size] =
    UNITS.find(([, length]) => rounded >= 2 * length) ?? (['time.seconds', SECOND_MS] as const);
  return say(key, { count: Math.round(rounded / size) });
}
