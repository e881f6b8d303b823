import type { z } from 'zod';

export const SCHEMAS_PATH = '#/components/schemas/';

/** The reference to a schema that has an `id` in its `meta`, under which the document lists it. */
export function schemaRef(schema: z.ZodType): { $ref: string } {
  const id = schema.meta()?.id;
  if (!id) throw new Error('A schema in the API needs an id in its meta.');
  return { $ref: SCHEMAS_PATH + id };
}
