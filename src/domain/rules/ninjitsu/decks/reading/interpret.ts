import { z } from 'zod';
import { type Message, say, sentences } from '../../../../messages/message.js';
import { pointerTo } from '../../../faults.js';
import { MAX_ABILITY_LENGTH, MAX_CARDS } from '../../limits.js';
import type { Path } from '../checks/fields.js';
import type { Refusal } from '../refusals.js';
import { deckShape, WITH_EFFECTS, WITH_STEPS } from '../schema.js';
import { stepSchema, VERBS } from '../step-schema.js';
import { booleanIn, numberIn } from './scalars.js';
import { keywordFor, nearest, printable } from './spelling.js';
import { isEmpty, type Entry, type Tree, type Word } from './tree.js';

export interface Finding extends Refusal {
  readonly line?: number;
  readonly suggestion?: string;
}

type Schema = z.core.$ZodType;

const STEP_FIELDS = [...new Set(stepSchema.options.flatMap(({ shape }) => Object.keys(shape)))];

/** Left empty, these mean that the card has none. For any other field, a default would be a guess. */
const CAN_BE_NONE = new Set([
  'id',
  'rank',
  'points',
  'tags',
  'key',
  'reaction',
  'attach',
  ...WITH_STEPS,
  ...WITH_EFFECTS,
]);
const EMPTY = say('deck.noValue');

function unknownField({ key, value }: Entry, fields: readonly string[], verb: string | undefined): Message {
  if (key.includes(':')) return say('deck.spaceAfterColon');
  if (verb !== undefined && keywordFor(key, STEP_FIELDS) !== undefined) {
    return say('deck.notOfVerb', { verb, fields: fields.filter((name) => name !== 'do').join(', ') });
  }
  return sentences(
    say('deck.noSuchField'),
    say('deck.fieldsHere', { fields: fields.join(', ') }),
    isEmpty(value) ? say('deck.afterComma') : undefined,
  );
}

/** A misspelt field is taken for another only if that one could hold its value. */
function couldHold(schema: Schema, value: Tree): boolean {
  const trial = new Interpreter();
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  if (value.kind !== 'word')
    return inner instanceof (value.kind === 'list' ? z.ZodArray : z.ZodObject) || inner instanceof z.ZodUnion;
  return z.safeParse(schema, trial.read(value, schema, [])).success;
}

/**
 * Turns what was typed into the values that the schema asks for, so that the schema is the one source of
 * the format. After a misspelt word it goes on with the word that it suggests, to find further faults.
 * A value that it cannot convert is passed on as it is, for the schema to refuse.
 */
export class Interpreter {
  readonly findings: Finding[] = [];
  /** By JSON Pointer. */
  readonly lines = new Map<string, number>();
  /** By the JSON Pointer of a field that was guessed: what was typed for it. */
  readonly guesses = new Map<string, string>();

  read(tree: Tree, schema: Schema, path: Path): unknown {
    if (schema instanceof z.ZodOptional) return this.read(tree, schema.unwrap(), path);
    if (tree.kind === 'word') return this.word(tree, schema, path);
    if (tree.kind === 'list') return schema instanceof z.ZodArray ? this.list(tree.items, schema, path) : [];
    if (schema instanceof z.ZodDiscriminatedUnion) return this.step(tree.entries, schema, path);
    const object =
      schema instanceof z.ZodUnion ? schema.options.find((option) => option instanceof z.ZodObject) : schema;
    return object instanceof z.ZodObject ? this.fields(tree.entries, object, path) : {};
  }

  /** One item too many is enough to refuse a list, however long it is. */
  private list(items: readonly Tree[], schema: z.ZodArray, path: Path): unknown[] {
    const limit = schema === deckShape.shape.cards ? MAX_CARDS : MAX_ABILITY_LENGTH;
    return items.slice(0, limit + 1).map((item, index) => {
      this.lines.set(pointerTo([...path, index]), item.line);
      return this.read(item, schema.element, [...path, index]);
    });
  }

  private step(entries: readonly Entry[], { options }: z.ZodUnion, path: Path): unknown {
    const typed = entries.find(({ key }) => keywordFor(key, ['do']) !== undefined);
    if (typed?.value.kind !== 'word') {
      const joined = entries.some(({ key }) => /^do:/i.test(key));
      const message = joined ? say('deck.spaceAfterColon') : say('deck.noVerb', { verbs: VERBS.join(', ') });
      this.findings.push({ path: [...path, 'do'], message });
      return {};
    }
    const verb = this.keyword(typed.value, VERBS, [...path, 'do']);
    if (!VERBS.some((known) => known === verb)) return {};
    const option = (options as typeof stepSchema.options).find(({ shape }) => shape.do.value === verb);
    if (option === undefined) {
      this.findings.push({ path: [...path, 'do'], message: say('deck.nested', { verb }) });
      return {};
    }
    const spelt = { ...typed, value: { ...typed.value, text: verb } };
    return this.fields(
      entries.map((entry) => (entry === typed ? spelt : entry)),
      option,
      path,
      verb,
    );
  }

  private fields(entries: readonly Entry[], { shape }: z.ZodObject, path: Path, verb?: string): object {
    const names = Object.keys(shape);
    const spelt = entries.map(({ key }) => keywordFor(key, names));
    const missing = names.filter((name) => !spelt.includes(name));
    const given = new Map<string, Entry>();
    entries.forEach((entry, index) => {
      const { key, line } = entry;
      let name = spelt[index];
      if (name === undefined) {
        const ofAnotherVerb = verb !== undefined && keywordFor(key, STEP_FIELDS) !== undefined;
        const likely = missing.filter((field) => couldHold(shape[field] as Schema, entry.value));
        name = ofAnotherVerb ? undefined : nearest(key, likely);
        const message = name === undefined ? unknownField(entry, names, verb) : say('deck.noSuchField');
        this.findings.push({ path: [...path, printable(key)], line, message, suggestion: name });
        if (name === undefined || given.has(name)) return;
        this.guesses.set(pointerTo([...path, name]), printable(key));
      }
      const first = given.get(name);
      if (first === undefined) given.set(name, entry);
      else {
        const message = say('deck.givenTwice', { line: first.line });
        this.findings.push({ path: [...path, name], line, message });
      }
    });

    const result: Record<string, unknown> = {};
    for (const [name, { line, value }] of given) {
      this.lines.set(pointerTo([...path, name]), line);
      if (!isEmpty(value)) result[name] = this.read(value, shape[name] as Schema, [...path, name]);
      else if (!CAN_BE_NONE.has(name)) this.findings.push({ path: [...path, name], message: EMPTY });
    }
    return result;
  }

  private word(word: Word, schema: Schema, path: Path): unknown {
    const text = word.text.trim();
    if (word.swallowed !== undefined) {
      const message = say('deck.swallowed', { text: printable(word.swallowed) });
      this.findings.push({ path, line: word.line, message });
    }
    // A list of words can be written as its only word.
    if (
      schema instanceof z.ZodArray &&
      (schema.element instanceof z.ZodEnum || schema.element instanceof z.ZodString)
    )
      return [this.word({ ...word, swallowed: undefined }, schema.element, path)];
    if (schema instanceof z.ZodString) return this.text(word, path);
    if (schema instanceof z.ZodEnum) return this.keyword(word, schema.options.map(String), path);
    if (schema instanceof z.ZodNumber) return numberIn(text) ?? text;
    // A union is a condition, or else a count.
    if (schema instanceof z.ZodUnion && schema.options[0] instanceof z.ZodEnum)
      return this.word({ ...word, swallowed: undefined }, schema.options[0], path);
    if (schema instanceof z.ZodUnion)
      return numberIn(text) ?? keywordFor(text, ['all', 'half', 'half-up']) ?? text;
    if (schema instanceof z.ZodLiteral && typeof schema.value === 'string')
      return keywordFor(text, [schema.value]) ?? text;
    return schema instanceof z.ZodBoolean || schema instanceof z.ZodLiteral
      ? (booleanIn(text) ?? text)
      : text;
  }

  private text({ text, quoted, comment, line }: Word, path: Path): string {
    if (!quoted && /^\S/.test(comment)) {
      const message = say('deck.comment', { text: `#${printable(comment)}` });
      this.findings.push({ path, line, message });
    }
    return text.trim().normalize('NFC');
  }

  private keyword({ text, line }: Word, keywords: readonly string[], path: Path): string {
    const keyword = keywordFor(text, keywords);
    if (keyword !== undefined) return keyword;
    const suggestion = nearest(text, keywords);
    const message = say('deck.notKeyword', { text: printable(text), keywords: keywords.join(', ') });
    this.findings.push({ path, line, message, suggestion });
    return suggestion ?? text;
  }
}
