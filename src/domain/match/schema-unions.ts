import { z } from 'zod';

// The means by which several schemas become one in the OpenAPI document.

const MAY_GROW = 'This union may grow: pass over a member that you do not know.';

export function pascalCase(word: string): string {
  return word.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

/** Gives a schema its name in the OpenAPI document, unless it has one. */
export function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  if (schema.meta()?.id === undefined) z.globalRegistry.add(schema, { ...schema.meta(), id });
  return schema;
}

/** If two members have the same value of `tag`, it cannot tell them apart, and there is no discriminator. */
export function taggedUnion<Value>(
  id: string,
  tag: string,
  members: readonly z.ZodObject[],
  description: string,
): z.ZodType<Value> {
  const meta = { id, description: `${description} ${MAY_GROW}` };
  const values = new Set(members.map(({ shape }) => (shape[tag] as z.ZodLiteral).value));
  const union =
    values.size < members.length
      ? z.union(members).meta(meta)
      : z
          .discriminatedUnion(tag, members as [z.ZodObject])
          .meta({ ...meta, discriminator: { propertyName: tag } });
  return union as unknown as z.ZodType<Value>;
}

/** Fields that every version fits. One that some version lacks is optional, and one that changed is a union. */
export function widenedShape(versions: readonly z.ZodObject[], tag: string): z.ZodRawShape {
  const shapes = versions.map(({ shape }) => shape as Record<string, z.ZodType | undefined>);
  const keys = new Set(shapes.flatMap((shape) => Object.keys(shape)));
  const fields = [...keys].map((key): [string, z.ZodType] => {
    const forms = shapes.flatMap((shape) => shape[key] ?? []);
    const [first = z.never(), ...changed] = new Set(forms);
    const field = key === tag || changed.length === 0 ? first : z.union([first, ...changed]);
    return [key, forms.length < shapes.length ? field.optional() : field];
  });
  return Object.fromEntries(fields);
}

/** One schema for all versions of an object. It takes over their name, which a document can hold only once. */
export function widened(id: string, versions: readonly z.ZodObject[], tag: string): z.ZodObject {
  const [first, ...later] = new Set(versions);
  if (first && later.length === 0) return named(id, first);
  const meta = { id, ...first?.meta() };
  for (const version of versions) if (version.meta()?.id === meta.id) z.globalRegistry.remove(version);
  return z.object(widenedShape(versions, tag)).meta(meta);
}
