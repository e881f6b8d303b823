import type { z } from 'zod';
import { type Message, say, type Text } from '../messages/message.js';

const TYPES = ['string', 'number', 'int', 'boolean', 'array', 'object', 'undefined'] as const;

/** Validators carry only a string from a check to its issue, so a message of ours travels as JSON. */
export function asIssue(message: Message): string {
  return JSON.stringify(message);
}

/** Undefined for a validator's own words. */
export function messageIn(issue: string): Message | undefined {
  return issue.startsWith('{"key":') ? (JSON.parse(issue) as Message) : undefined;
}

/** A name such as `null` or `NaN` is the same in every language. */
function typeName(name: string): Text {
  const known = TYPES.find((type) => type === name);
  return known ? say(`schema.type.${known}`) : name;
}

function outOfBounds(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): Message {
  const isBig = issue.code === 'too_big';
  const limit = Number(isBig ? issue.maximum : issue.minimum);
  const { origin, exact = false, inclusive } = issue;
  if (origin === 'string') return say(isBig ? 'schema.textTooLong' : 'schema.textTooShort', { exact, limit });
  if (origin === 'array') return say(isBig ? 'schema.listTooLong' : 'schema.listTooShort', { exact, limit });
  const bound = exact ? 'exact' : inclusive ? 'inclusive' : 'exclusive';
  return say(isBig ? 'schema.tooBig' : 'schema.tooSmall', { type: typeName(origin), bound, limit });
}

function wrongValue({ values }: z.core.$ZodIssueInvalidValue): Message {
  const shown = values.map((value) => (typeof value === 'string' ? `"${value}"` : String(value))).join('|');
  return values.length === 1
    ? say('schema.wrongValue', { value: shown })
    : say('schema.wrongOption', { values: shown });
}

function wrongFormat({ format, pattern = '' }: z.core.$ZodIssueInvalidStringFormat): Message {
  if (format === 'guid') return say('schema.format.guid');
  if (format === 'datetime') return say('schema.format.datetime');
  return format === 'regex' ? say('schema.pattern', { pattern }) : say('schema.invalid');
}

function wrongKind(issue: z.core.$ZodIssueInvalidUnion): Message {
  const kinds = ('options' in issue ? issue.options : undefined) ?? [];
  const values = kinds.map((kind) => `'${String(kind)}'`).join(' | ');
  return kinds.length > 0 ? say('schema.wrongKind', { values }) : say('schema.invalid');
}

/** What a schema found. In English these are Zod's own words. */
export function issueText(issue: z.core.$ZodIssue): Message {
  const own = messageIn(issue.message);
  if (own) return own;
  switch (issue.code) {
    case 'invalid_type': {
      // An issue does not keep its input, whose type is only the last word of Zod's text.
      const received = typeName(issue.message.slice(issue.message.lastIndexOf(' ') + 1));
      return say('schema.wrongType', { expected: typeName(issue.expected), received });
    }
    case 'too_big':
    case 'too_small':
      return outOfBounds(issue);
    case 'invalid_value':
      return wrongValue(issue);
    case 'invalid_format':
      return wrongFormat(issue);
    case 'invalid_union':
      return wrongKind(issue);
    default:
      return say('schema.invalid');
  }
}
