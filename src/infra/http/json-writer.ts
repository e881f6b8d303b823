import { z } from 'zod';
import { JsonBytes } from './json-bytes.js';

/** A constant of the generated code. */
const literal = (value: unknown): string => JSON.stringify(value);

/** Statements that write a fixed text, eight bytes at a time. Any eight bytes of UTF-8 are a finite number. */
function fixed(text: string): string {
  const length = Buffer.byteLength(text);
  const bytes = Buffer.from(text + '\0'.repeat(7));
  let statements = '';
  for (let from = 0; from < length; from += 8)
    statements += `view.setFloat64(at + ${from}, ${bytes.readDoubleLE(from)}, true);`;
  return `${statements} at += ${length};`;
}

const either = (test: string, then: string, otherwise: string): string =>
  `if (${test}) { ${then} } else { ${otherwise} }`;

/** The source of one function for each object and list in a schema. It is made from the schema alone, never from data. */
class WriterSource {
  readonly functions: string[] = [];
  private readonly names = new Map<z.core.$ZodType, string>();

  /** Statements that write `before`, and then the JSON of the expression `value`. */
  write(schema: z.core.$ZodType, value: string, before = ''): string {
    const by = (writer: string): string => `${fixed(before)} at = ${writer}(${value}, at);`;
    if (schema instanceof z.ZodNullable)
      return either(`${value} === null`, fixed(`${before}null`), this.write(schema.unwrap(), value, before));
    if (schema instanceof z.ZodReadonly) return this.write(schema.unwrap(), value, before);
    if (schema instanceof z.ZodBoolean) return either(value, fixed(`${before}true`), fixed(`${before}false`));
    if (schema instanceof z.ZodNumber) return by('out.number');
    if (isText(schema)) return by('out.string');
    if (schema instanceof z.ZodArray) {
      const items = by(this.functionFor(schema, () => this.list(schema.element)));
      return either(`${value}.length === 0`, fixed(`${before}[]`), items);
    }
    if (hasFixedStart(schema)) return by(this.functionFor(schema, () => this.object(schema)));
    const members = schema instanceof z.ZodDiscriminatedUnion ? this.members(schema, value, before) : '';
    return `${members} { ${by('out.any')} }`;
  }

  private functionFor(schema: z.core.$ZodType, body: () => string): string {
    let name = this.names.get(schema);
    if (!name) {
      this.names.set(schema, (name = `write${this.names.size}`));
      this.functions.push(`function ${name}(value, at) { const { view } = out; ${body()} return at; }`);
    }
    return name;
  }

  private list(item: z.core.$ZodType): string {
    return `for (let index = 0; index < value.length; index++) {
        ${either('index === 0', fixed('['), fixed(','))} ${this.write(item, 'value[index]')}
      } ${fixed(']')}`;
  }

  private object({ shape }: z.ZodObject): string {
    const fields = Object.entries<z.core.$ZodType>(shape).map(([key, field], index) => {
      const [value, label] = [`value[${literal(key)}]`, `${index === 0 ? '{' : ','}${literal(key)}:`];
      if (!field._zod.optin) return this.write(field, value, label);
      return `if (${value} !== undefined) { ${this.write(z.unknown(), value, label)} }`;
    });
    return `${fields.join('\n')} ${fixed('}')}`;
  }

  private members({ def, options }: z.ZodDiscriminatedUnion, value: string, before: string): string {
    const cases = options.filter(hasFixedStart).map((member) => {
      const tag: unknown = member.shape[def.discriminator];
      if (!(tag instanceof z.ZodLiteral)) return '';
      return `if (${value}[${literal(def.discriminator)}] === ${literal(tag.value)}) { ${this.write(member, value, before)} } else `;
    });
    return cases.join('');
  }
}

function isText(schema: z.core.$ZodType): boolean {
  if (!(schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral))
    return schema._zod.def.type === 'string';
  const values: unknown[] = schema instanceof z.ZodEnum ? schema.options : [...schema.values];
  return values.every((value) => typeof value === 'string');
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
 * move over REST, and writing bytes in place of joining strings 4% more. `fast-json-stringify` is little quicker on
 * them than `JSON.stringify`.
 */
export function jsonWriter<Value>(schema: z.ZodType<Value>): (value: Value) => string {
  const source = new WriterSource();
  const body = source.write(schema, 'value');
  const whole = `(value, at) => { const { view } = out; ${body} return at; }`;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- see `WriterSource`
  const make = new Function('out', `${source.functions.join('\n')}\nreturn ${whole};`);
  const out = new JsonBytes();
  const write = (make as (out: JsonBytes) => (value: Value, at: number) => number)(out);
  return (value) => out.text(write, value);
}
