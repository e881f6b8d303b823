import type { z } from 'zod';
import type { Finding } from './interpret.js';
import { printable } from './spelling.js';

const EXPECTED: Readonly<Record<string, string>> = {
  array: 'a list: put "- " before each item, or [ ] around them',
  object: 'a set of fields, each written as "field: value"',
  string: 'text; if it starts with a bracket, put it in quotes',
  boolean: 'true or false',
  number: 'a whole number',
  int: 'a whole number',
};

function instead(input: unknown): string {
  return typeof input === 'string' || typeof input === 'number'
    ? ` It is "${printable(String(input))}".`
    : '';
}

function tooBig({ origin, maximum, input }: z.core.$ZodIssueTooBig): string {
  if (origin === 'array') return `This list can have ${maximum} items at most.`;
  if (origin === 'string') return `This can have ${maximum} characters at most.`;
  return `This can be ${maximum} at most.${instead(input)}`;
}

function tooSmall({ origin, minimum, input }: z.core.$ZodIssueTooSmall): string {
  return origin === 'number' ? `This must be at least ${minimum}.${instead(input)}` : 'This cannot be empty.';
}

function messageOf(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined) return 'This field is required.';
  switch (issue.code) {
    case 'invalid_type':
      return `This must be ${EXPECTED[issue.expected] ?? issue.expected}.${instead(issue.input)}`;
    case 'too_big':
      return tooBig(issue);
    case 'too_small':
      return tooSmall(issue);
    case 'invalid_value':
      return `This must be ${issue.values.length > 1 ? 'one of: ' : ''}${issue.values.map(String).join(', ')}.`;
    case 'invalid_union':
      return `This must be a whole number from 1 to 10, or "all".${instead(issue.input)}`;
    default:
      return issue.message;
  }
}

/** The only field with a format is a card's id. */
function suggestionOf({ code, input }: z.core.$ZodIssue): string | undefined {
  if (code !== 'invalid_format' || typeof input !== 'string') return undefined;
  const words = input
    .slice(0, 100)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-');
}

/** What the schema found, in words for someone who is typing cards in. */
export function explain(issue: z.core.$ZodIssue): Finding {
  const path = issue.path.map((key) => (typeof key === 'number' ? key : String(key)));
  return { path, message: messageOf(issue), suggestion: suggestionOf(issue) };
}
