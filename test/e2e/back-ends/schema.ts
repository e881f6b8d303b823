import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestServer } from '../../support/server.js';
import { ROOT } from '../../support/store.js';

const OURS = `table_schema = 'public' AND table_name !~ '^_prisma|^citus_|_[0-9]{6,}$'`;
const COLUMNS = `
  SELECT table_name, column_name, udt_name, is_nullable FROM information_schema.columns WHERE ${OURS}`;
const PRIMARY_KEYS = `
  SELECT conrelid::regclass::text || '.' || attname AS name
  FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey) WHERE contype = 'p'`;

const SQL_TYPES: Record<string, string> = {
  String: 'text',
  Int: 'int4',
  BigInt: 'int8',
  Float: 'float8',
  Boolean: 'bool',
  DateTime: 'timestamp',
  Json: 'jsonb',
  Bytes: 'bytea',
};

const describeColumn = (name: string, type: string, nullable: boolean, inKey: boolean) =>
  `${name} ${type}${nullable ? ' null' : ''}${inKey ? ' key' : ''}`;

const INDEXES = `
  SELECT indrelid::regclass::text AS table, indisunique AS unique, pg_get_expr(indpred, indrelid) AS condition,
    ARRAY(SELECT pg_get_indexdef(indexrelid, n, false) FROM generate_series(1, indnatts) AS n) AS columns
  FROM pg_index JOIN pg_class ON pg_class.oid = indrelid
  WHERE NOT indisprimary AND indexprs IS NULL AND relnamespace = 'public'::regnamespace AND relname !~ '_[0-9]{6,}$'`;
const FOREIGN_KEYS = `
  SELECT conrelid::regclass::text || ' ' || pg_get_constraintdef(oid) AS key FROM pg_constraint
  WHERE contype = 'f' AND connamespace = 'public'::regnamespace AND conrelid::regclass::text !~ '_[0-9]{6,}$'`;

const describeIndex = (table: string, unique: boolean, columns: string[], condition?: string | null) =>
  [table, unique && 'unique', `(${columns.join()})`, condition?.replace(/[()]|::\w+/g, '')]
    .filter(Boolean)
    .join(' ');

/** Prisma's own `migrate diff` needs an engine that is a download, and cannot reach the embedded database. */
function models() {
  const folder = join(ROOT, 'prisma/models');
  const text = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  return [...text.join('\n').matchAll(/^model (\w+) \{(.*?)^\}/gms)].map(([, model, body]) => ({
    model: model!,
    body: body!,
    table: /@@map\("(\w+)"\)/.exec(body!)?.[1] ?? model!,
    columnOf: (field: string) =>
      new RegExp(`^ +${field} .*@map\\("(\\w+)"\\)`, 'm').exec(body!)?.[1] ?? field,
  }));
}

function indexesOfModels() {
  return models().flatMap(({ table, body, columnOf }) => [
    ...[...body.matchAll(/^ +(\w+) .* @unique\b/gm)].map(([, field]) =>
      describeIndex(table, true, [columnOf(field!)]),
    ),
    ...[...body.matchAll(/@@(index|unique)\(\[(.*?)\](?:.*raw\("(.*)"\))?/g)].map(
      ([, kind, fields, condition]) =>
        describeIndex(table, kind === 'unique', fields!.split(', ').map(columnOf), condition),
    ),
  ]);
}

function relationsOfModels() {
  const relation = /^ +\w+ +(\w+)\?? +@relation\(fields: \[(\w+)\], references: \[(\w+)\], onDelete: (\w+)/gm;
  return models().flatMap(({ table, body, columnOf }) =>
    [...body.matchAll(relation)].map(([, model, field, key, action]) => {
      const target = models().find((other) => other.model === model)!.table;
      return `${table} FOREIGN KEY (${columnOf(field!)}) REFERENCES ${target}(${key}) ON DELETE ${action!.toUpperCase()}`;
    }),
  );
}

function columnsOfModels() {
  return models().flatMap(({ table, body }) => {
    const key = /@@id\(\[(.*?)\]/.exec(body!)?.[1]!.split(', ') ?? [];
    const fields = [...body!.matchAll(/^ +(\w+) +(\w+)(\?|\[\])?(.*)$/gm)].filter(
      ([, , type]) => SQL_TYPES[type!],
    );
    return fields.map(([, field, type, modifier, attributes]) => {
      const column = /@map\("(\w+)"\)/.exec(attributes!)?.[1] ?? field;
      const sqlType = /@db\.(\w+)/.exec(attributes!)?.[1]!.toLowerCase() ?? SQL_TYPES[type!]!;
      const inKey = key.includes(field!) || /@id\b/.test(attributes!);
      return describeColumn(
        `${table}.${column}`,
        (modifier === '[]' ? '_' : '') + sqlType,
        modifier === '?',
        inKey,
      );
    });
  });
}

export function schema(server: TestServer) {
  it('make the tables, columns, types and keys that the Prisma models have', async () => {
    const keys = (await server.sql(PRIMARY_KEYS)).map(({ name }) => name);

    const columns = (await server.sql(COLUMNS)).map(({ table_name, column_name, udt_name, is_nullable }) => {
      const name = `${table_name}.${column_name}`;
      return describeColumn(name, udt_name, is_nullable === 'YES', keys.includes(name));
    });

    expect(columns).toContain('events.seq int4 key');
    expect(columns.sort()).toEqual(columnsOfModels().sort());
  });

  it('make the indexes and relations that the models declare, and no others', async () => {
    const indexes = (await server.sql(INDEXES)).map(({ table, unique, columns, condition }) =>
      describeIndex(table, unique, columns, condition),
    );
    const relations = (await server.sql(FOREIGN_KEYS)).map(({ key }) => key);

    expect(indexes).toContain('games (due_at) due_at IS NOT NULL');
    expect(indexes.sort()).toEqual(indexesOfModels().sort());
    expect(relations.sort()).toEqual(relationsOfModels().sort());
  });

  it('are recorded as Prisma would record them', async () => {
    const folder = join(ROOT, 'prisma/migrations');
    const names = readdirSync(folder).filter((name) => /^\d/.test(name));
    const checksumOf = (name: string) =>
      createHash('sha256')
        .update(readFileSync(join(folder, name, 'migration.sql')))
        .digest('hex');

    const applied = await server.sql(
      'SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1',
    );

    expect(applied).toEqual(names.sort().map((name) => ({ name, checksum: checksumOf(name) })));
  });
}
