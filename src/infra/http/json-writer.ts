import { z } from 'zod';
import { NEEDS_ESCAPE } from '../../domain/json.js';

function escaped(text: string): string {
  return NEEDS_ESCAPE.test(text) ? JSON.stringify(text).slice(1, -1) : text;
}

/** A constant of the generated code. */
const literal = (value: unknown): string => JSON.stringify(value);

/** The source of one function for each object and list in a schema. It is made from the schema alone, never from data. */
class WriterSource {
  readonly functions: string[] = [];
  private readonly names = new Map<z.core.$ZodType, string>();

  /** An expression for `before`, and then the JSON of the expression `value`. */
  text(schema: z.core.$ZodType, value: string, before = ''): string {
    const after = (constant: string): string => literal(before + constant);
    if (schema instanceof z.ZodNullable)
      return `(${value} === null ? ${after('null')} : ${this.text(schema.unwrap(), value, before)})`;
    if (schema instanceof z.ZodReadonly) return this.text(schema.unwrap(), value, before);
    if (schema instanceof z.ZodBoolean) return `(${value} ? ${after('true')} : ${after('false')})`;
    if (schema instanceof z.ZodNumber) return `(${after('')} + ${value})`;
    if (schema._zod.def.type === 'string') return `(${after('"')} + escaped(${value}) + '"')`;
    if (isWord(schema)) return `(${after('"')} + ${value} + '"')`;
    if (schema instanceof z.ZodArray) {
      const items = isWord(schema.element)
        ? `${after('["')} + ${value}.join('","') + '"]'`
        : `${after('')} + ${this.call(schema, value, () => this.list(schema.element))}`;
      return `(${value}.length === 0 ? ${after('[]')} : ${items})`;
    }
    if (hasFixedStart(schema))
      return `(${after('')} + ${this.call(schema, value, () => this.object(schema))})`;
    const members = schema instanceof z.ZodDiscriminatedUnion ? this.members(schema, value, before) : '';
    return `(${members}${after('')} + JSON.stringify(${value}))`;
  }

  private call(schema: z.core.$ZodType, value: string, body: () => string): string {
    let name = this.names.get(schema);
    if (!name) {
      this.names.set(schema, (name = `write${this.names.size}`));
      this.functions.push(`function ${name}(value) { ${body()} }`);
    }
    return `${name}(${value})`;
  }

  private list(item: z.core.$ZodType): string {
    return `let text = ${this.text(item, 'value[0]', '[')};
      for (let index = 1; index < value.length; index++) text += ${this.text(item, 'value[index]', ',')};
      return text + ']';`;
  }

  private object({ shape }: z.ZodObject): string {
    const fields = Object.entries<z.core.$ZodType>(shape).map(([key, field], index) => {
      const [value, label] = [`value[${literal(key)}]`, `${index === 0 ? '{' : ','}${literal(key)}:`];
      if (!field._zod.optin) return this.text(field, value, label);
      return `(${value} === undefined ? '' : ${literal(label)} + JSON.stringify(${value}))`;
    });
    return `return ${fields.join(' + ')} + '}';`;
  }

  private members({ def, options }: z.ZodDiscriminatedUnion, value: string, before: string): string {
    const cases = options.filter(hasFixedStart).map((member) => {
      const tag: unknown = member.shape[def.discriminator];
      if (!(tag instanceof z.ZodLiteral)) return '';
      return `${value}[${literal(def.discriminator)}] === ${literal(tag.value)} ? ${this.text(member, value, before)} : `;
    });
    return cases.join('');
  }
}

/** One of some texts that need no escaping. */
function isWord(schema: z.core.$ZodType): boolean {
  if (!(schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral)) return false;
  const values: unknown[] = schema instanceof z.ZodEnum ? schema.options : [...schema.values];
  return values.every((value) => typeof value === 'string' && value === escaped(value));
}

/** An object with no fields but those that it names, the first of which is always there. */
function hasFixedStart(schema: z.core.$ZodType): schema is z.ZodObject {
  if (!(schema instanceof z.ZodObject)) return false;
  const [first] = Object.values<z.core.$ZodType>(schema.shape);
  const { catchall = z.never() } = schema.def;
  return first !== undefined && !first._zod.optin && catchall instanceof z.ZodNever;
}

/**
 * Gives the JSON of a value that fits the schema, with its fields in the schema's order. For views, that saves 7% of a
 * move over REST. `fast-json-stringify` is little quicker on them than `JSON.stringify`.
 */
export function jsonWriter<Value>(schema: z.ZodType<Value>): (value: Value) => string {
  const source = new WriterSource();
  const text = source.text(schema, 'value');
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- see `WriterSource`
  const make = new Function('escaped', `${source.functions.join('\n')}\nreturn (value) => ${text};`);
  return (make as (escape: typeof escaped) => (value: Value) => string)(escaped);
}
