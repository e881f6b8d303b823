import { isMap, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';
import { deckJsonSchema } from './language.js';

interface Schema {
  readonly $ref?: string;
  readonly allOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly definitions?: Readonly<Record<string, Schema>>;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly items?: Schema;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly type?: unknown;
  readonly description?: string;
}

export interface Suggestion {
  readonly word: string;
  /** What takes the place of the word that is being typed. */
  readonly insert: string;
  readonly about: string;
}

export interface Completion {
  /** The word at the caret. */
  readonly from: number;
  readonly to: number;
  readonly suggestions: readonly Suggestion[];
}

/** Stands for the word at the caret, so that the parser can say where in the deck that is. */
const MARK = 'zzcaretzz';
const LONGEST_WORD = 40;

const root = deckJsonSchema() as Schema;

/** All the shapes that a schema allows. */
function shapesOf(schema: Schema | undefined): Schema[] {
  if (schema === undefined) return [];
  if (schema.$ref !== undefined) return shapesOf(root.definitions?.[schema.$ref.replace(/.*\//, '')]);
  const parts = schema.allOf ?? schema.anyOf ?? schema.oneOf;
  if (parts === undefined) return [schema];
  return parts.flatMap(shapesOf).map((shape) => ({ description: schema.description, ...shape }));
}

/** A step's verb says which of the steps' shapes it has. */
function fitting(shapes: readonly Schema[], node: unknown): readonly Schema[] {
  const verb: unknown = isMap(node) ? node.get('do') : undefined;
  const own = shapes.filter(({ properties }) => verb !== undefined && properties?.do?.const === verb);
  return own.length > 0 ? own : shapes;
}

function fieldsOf(shapes: readonly Schema[], map: unknown): Suggestion[] {
  const isVerbOpen = shapes.filter(({ properties }) => properties?.do).length > 1;
  return shapes
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .filter(
      ([word]) => word !== '$schema' && !(isMap(map) && map.has(word)) && (!isVerbOpen || word === 'do'),
    )
    .map(([word, field]) => ({
      word,
      insert: `${word}: `,
      about: field.description ?? shapesOf(field)[0]?.description ?? '',
    }));
}

function valuesOf(shape: Schema, about = shape.description ?? ''): Suggestion[] {
  const values =
    'const' in shape ? [shape.const] : (shape.enum ?? (shape.type === 'boolean' ? [true, false] : []));
  return values.map(String).map((word) => ({ word, insert: word, about }));
}

function suggestionsAt(ancestors: readonly unknown[], isKey: boolean): Suggestion[] {
  let shapes: readonly Schema[] = [root];
  let map: unknown;
  for (const [depth, node] of ancestors.entries()) {
    if (isSeq(node)) shapes = shapes.flatMap(({ items }) => shapesOf(items));
    else if (isMap(node)) [shapes, map] = [fitting(shapes, node), node];
    else if (isPair(node) && isScalar(node.key)) {
      const field = String(node.key.value);
      const isLast = depth === ancestors.length - 1;
      if (isLast && isKey) return fieldsOf(shapes, map);
      if (isLast && field === 'do')
        return shapes.flatMap(({ properties, description }) => valuesOf(properties?.do ?? {}, description));
      shapes = shapes.flatMap(({ properties }) => shapesOf(properties?.[field]));
    }
  }
  return shapes.flatMap((shape) => valuesOf(shape));
}

function suggestionsIn(text: string): Suggestion[] {
  let found: Suggestion[] = [];
  visit(parseDocument(text, { uniqueKeys: false, prettyErrors: false }), {
    Scalar(key, { value }, ancestors) {
      if (value !== MARK) return undefined;
      found = suggestionsAt(ancestors, key === 'key');
      return visit.BREAK;
    },
  });
  return found;
}

/** The fields or keywords that the deck's JSON Schema allows at the caret, and that begin as typed. */
export function complete(text: string, caret: number): Completion {
  const typed = /[\w-]*$/.exec(text.slice(Math.max(0, caret - LONGEST_WORD), caret))?.[0] ?? '';
  const from = caret - typed.length;
  const to = caret + (/^[\w-]*/.exec(text.slice(caret, caret + LONGEST_WORD))?.[0].length ?? 0);
  const [before, after] = [text.slice(0, from), text.slice(to)];
  const isClosed = /^"?:/.test(after);
  // A word alone on its line is a field only once it has a colon.
  const plain = suggestionsIn(before + MARK + after);
  const all = plain.length > 0 || isClosed ? plain : suggestionsIn(`${before}${MARK}: 0${after}`);
  const byWord = new Map(
    all
      .filter(({ word }) => word.toLowerCase().startsWith(typed.toLowerCase()))
      .map((each) => [each.word, each]),
  );
  const suggestions = [...byWord.values()].map((each) => (isClosed ? { ...each, insert: each.word } : each));
  return { from, to, suggestions };
}
