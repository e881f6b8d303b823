import type { z } from 'zod';
import { type Message, say, sentences } from '../../../../messages/message.js';
import { issueText } from '../../../issue-text.js';
import { slugOf } from './ids.js';
import type { Finding } from './interpret.js';
import { printable } from './spelling.js';

const EXPECTED: Readonly<Record<string, Message>> = {
  array: say('deck.mustBe.list'),
  object: say('deck.mustBe.fields'),
  string: say('deck.mustBe.text'),
  boolean: say('deck.mustBe.boolean'),
  number: say('deck.mustBe.number'),
  int: say('deck.mustBe.number'),
};

function instead(input: unknown): Message | undefined {
  return typeof input === 'string' || typeof input === 'number'
    ? say('deck.instead', { value: printable(String(input)) })
    : undefined;
}

function tooBig({ origin, maximum, input }: z.core.$ZodIssueTooBig): Message {
  const max = Number(maximum);
  if (origin === 'array') return say('deck.tooManyItems', { max });
  if (origin === 'string') return say('deck.tooLong', { max });
  return sentences(say('deck.tooBig', { max }), instead(input));
}

function tooSmall({ origin, minimum, input }: z.core.$ZodIssueTooSmall): Message {
  return origin === 'number'
    ? sentences(say('deck.tooSmall', { min: Number(minimum) }), instead(input))
    : say('deck.empty');
}

function messageOf(issue: z.core.$ZodIssue): Message {
  if (issue.input === undefined) return say('deck.required');
  switch (issue.code) {
    case 'invalid_type':
      return sentences(
        EXPECTED[issue.expected] ?? say('deck.mustBe.value', { value: issue.expected }),
        instead(issue.input),
      );
    case 'too_big':
      return tooBig(issue);
    case 'too_small':
      return tooSmall(issue);
    case 'invalid_value': {
      const values = issue.values.map(String).join(', ');
      return issue.values.length > 1
        ? say('deck.mustBe.oneOf', { values })
        : say('deck.mustBe.value', { value: values });
    }
    case 'invalid_union':
      return sentences(say('deck.mustBe.count'), instead(issue.input));
    default:
      return issueText(issue);
  }
}

/** The only field with a format is a card's id. */
function suggestionOf({ code, input }: z.core.$ZodIssue): string | undefined {
  if (code !== 'invalid_format' || typeof input !== 'string') return undefined;
  return slugOf(input) || undefined;
}

/** What the schema found, in words for someone who is typing cards in. */
export function explain(issue: z.core.$ZodIssue, outer: readonly PropertyKey[] = []): Finding[] {
  const whole = [...outer, ...issue.path];
  const path = whole.map((key) => (typeof key === 'number' ? key : String(key)));
  if (issue.code !== 'invalid_union' || ['count', 'top', 'do'].includes(String(path.at(-1))))
    return [{ path, message: messageOf(issue), suggestion: suggestionOf(issue) }];
  // A condition is a word, or else a test.
  const meant = issue.errors[typeof issue.input === 'string' ? 0 : 1] ?? [];
  return meant.flatMap((inner) => explain(inner, whole));
}
