import { type JsonSchema, membersOf, nameIn, type Schemas } from './json-schema.js';

const BY_FORMAT: Readonly<Record<string, string>> = {
  uuid: '0194f39e-1b07-7a62-8c14-d05e9f3b6a21',
  'date-time': '2027-01-01T12:00:00.000Z',
  email: 'aiko@example.com',
  uri: 'https://example.com/makimono',
};

const BY_FIELD: Readonly<Record<string, string>> = {
  name: 'Aiko',
  ruleset: 'ninjan',
  text: 'Good luck!',
  url: 'https://example.com/makimono',
  title: 'Your turn in Ninjan',
  token: 'mk_a-secret-token',
  secret: 'whsec_a-secret-key',
  code: 'a-secret-code',
  recoveryCode: 'a-secret-code',
};

const HEX_PATTERN = /^\^\[0-9a-f\]\{(\d+)\}\$$/;

function textFor({ format, pattern }: JsonSchema, field: string): string {
  const hexDigits = HEX_PATTERN.exec(String(pattern))?.[1];
  if (hexDigits) return ''.padEnd(Number(hexDigits), '5e9f3b6a21c08d47');
  return BY_FORMAT[String(format)] ?? BY_FIELD[field] ?? 'text';
}

function fieldsFor({ properties = {}, required = [] }: JsonSchema, all: Schemas): object {
  const shown = Object.entries(properties).filter(
    ([field, { example, default: usual }]) => required.includes(field) || (example ?? usual) !== undefined,
  );
  return Object.fromEntries(shown.map(([field, schema]) => [field, composedExample(schema, all, field)]));
}

/** A value that fits the schema, put together from the examples of its parts where they have any. */
export function composedExample(schema: JsonSchema, all: Schemas, field = ''): unknown {
  const given = schema.example ?? schema.examples?.[0] ?? schema.default ?? schema.const ?? schema.enum?.[0];
  if (given !== undefined) return given;
  const members = membersOf(schema);
  if ([schema, ...members].some(({ type }) => [type].flat().includes('null'))) return null;
  const inner = schema.$ref ? all[nameIn(schema.$ref)] : (schema.allOf ?? members)[0];
  if (inner) return composedExample(inner, all, field);
  switch (schema.type) {
    case 'object':
      return fieldsFor(schema, all);
    case 'array':
      return Array.from({ length: Number(schema.minItems ?? 0) || 1 }, () =>
        composedExample(schema.items ?? {}, all, field),
      );
    case 'integer':
    case 'number':
      return schema.minimum ?? 1;
    case 'boolean':
      return false;
    default:
      return textFor(schema, field);
  }
}
