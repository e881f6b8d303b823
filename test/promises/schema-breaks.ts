import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../support/api.js';

/** What a client sends may only widen. What it gets may gain fields and members, and lose nothing. */
export type Direction = 'request' | 'answer';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
/** No two of these can be compared, so any change on the wrong side counts as a break. */
const OPAQUE = [
  'pattern',
  'format',
  'uniqueItems',
  'multipleOf',
  'not',
  'allOf',
  'propertyNames',
  'prefixItems',
];

const valuesOf = (schema: Json): unknown[] | undefined => ('const' in schema ? [schema.const] : schema.enum);

/** Compares the schemas of two OpenAPI documents. Each pair of named ones is looked at once. */
export class SchemaBreaks {
  private readonly known = new Map<string, string[]>();

  constructor(
    private readonly oldDocument: Json,
    private readonly newDocument: Json,
    private readonly direction: Direction,
  ) {}

  between(before: Json, after: Json, where: string): string[] {
    if (before.allOf?.length === 1) return this.between(before.allOf[0], after, where);
    if (after.allOf?.length === 1) return this.between(before, after.allOf[0], where);
    if (!before.$ref || !after.$ref) return this.resolved(before, after, where);
    const pair = JSON.stringify([before.$ref, before.default, after.$ref, after.default]);
    if (!this.known.has(pair)) {
      this.known.set(pair, []);
      this.known.set(pair, this.resolved(before, after, before.$ref.split('/').at(-1)));
    }
    return this.known.get(pair)!;
  }

  private resolved(before: Json, after: Json, where: string): string[] {
    const [olds, news] = [membersOf(this.oldDocument, before), membersOf(this.newDocument, after)];
    const breaks = olds.flatMap((old) => {
      const namesake = news.find(({ name }) => name && name === old.name);
      const tried = (namesake ? [namesake] : news).map(({ schema }) =>
        this.plain(old.schema, schema, old.name ?? where),
      );
      return tried.reduce((best, next) => (next.length < best.length ? next : best));
    });
    const hasType = (members: Member[], type: string) => members.some(({ schema }) => schema.type === type);
    const gained = news.map(({ schema }) => schema.type ?? 'anything').filter((type) => !hasType(olds, type));
    if (this.direction === 'answer' && olds.every(({ schema }) => schema.type)) {
      breaks.push(...gained.map((type) => `${where} can now be ${type}`));
    }
    return breaks;
  }

  private plain(before: Json, after: Json, where: string): string[] {
    const widened = this.direction === 'request' && before.type === 'integer' && after.type === 'number';
    if (
      after.type &&
      before.type !== after.type &&
      !widened &&
      (before.type || this.direction === 'request')
    ) {
      return [`${where} is no longer ${before.type ?? 'anything'}`];
    }
    const faults = [...this.values(before, after), ...this.limits(before, after)];
    const breaks = [...faults.map((fault) => `${where} ${fault}`), ...this.fields(before, after, where)];
    for (const inner of ['items', 'additionalProperties']) {
      if (typeof before[inner] !== 'object' && typeof after[inner] !== 'object') continue;
      if (before[inner] !== false)
        breaks.push(...this.between(before[inner] || {}, after[inner] || {}, `${where}[]`));
    }
    return breaks;
  }

  private values(before: Json, after: Json): string[] {
    const [olds, news] = [valuesOf(before), valuesOf(after)];
    if (!olds) return news && this.direction === 'request' ? ['now takes only listed values'] : [];
    return olds
      .filter((value) => news && !news.includes(value))
      .map((value) => `lost ${JSON.stringify(value)}`);
  }

  private limits(before: Json, after: Json): string[] {
    if (this.direction === 'answer')
      return before.format && before.format !== after.format ? ['changed its format'] : [];
    const tighter = [
      ...LOWER_BOUNDS.filter((bound) => after[bound] > (before[bound] ?? -Infinity)),
      ...UPPER_BOUNDS.filter((bound) => after[bound] < (before[bound] ?? Infinity)),
      ...OPAQUE.filter((keyword) => after[keyword] && !isDeepStrictEqual(before[keyword], after[keyword])),
    ].map((keyword) => `has a tighter ${keyword}`);
    if (after.additionalProperties === false && before.additionalProperties !== false)
      tighter.push('is now closed');
    if ('default' in before && !isDeepStrictEqual(before.default, after.default))
      tighter.push('changed its default');
    return tighter;
  }

  private fields(before: Json, after: Json, where: string): string[] {
    const [stricter, looser] = this.direction === 'request' ? [after, before] : [before, after];
    const verdict = this.direction === 'request' ? 'is now required' : 'can now be missing';
    return [
      ...(stricter.required ?? [])
        .filter((name: string) => !looser.required?.includes(name))
        .map((name: string) => `${where}.${name} ${verdict}`),
      ...Object.entries(before.properties ?? {}).flatMap(([name, field]) =>
        after.properties?.[name]
          ? this.between(field, after.properties[name], `${where}.${name}`)
          : [`${where}.${name} is gone`],
      ),
    ];
  }
}

interface Member {
  name?: string;
  schema: Json;
}

/** The alternatives that a schema allows, each of one type, with references followed. */
function membersOf(document: Json, schema: Json, name?: string): Member[] {
  const target = schema.$ref?.split('/').at(-1);
  if (target) {
    const named = document.components.schemas[target] ?? { type: 'nothing' };
    return membersOf(document, 'default' in schema ? { ...named, default: schema.default } : named, target);
  }
  const union: Json[] | undefined = schema.oneOf ?? schema.anyOf;
  if (union) return union.flatMap((member) => membersOf(document, member));
  if (Array.isArray(schema.type)) return schema.type.map((type: string) => ({ schema: { ...schema, type } }));
  return [{ name, schema }];
}
