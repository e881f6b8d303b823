/**
 * An OpenAPI or AsyncAPI document without its room to grow: exactly what the release that wrote it gives and takes.
 * Catch-alls go, and a merged object is the union of its variants again. In the published form, a catch-all would
 * hide a member that is lost or undeclared.
 */
export function exactForm(document) {
  return JSON.parse(JSON.stringify(document), (_key, schema) => {
    if (schema?.['x-variants']) return { anyOf: schema['x-variants'], description: schema.description };
    if (!Array.isArray(schema?.anyOf) || !schema.anyOf.some((member) => member['x-catch-all'])) return schema;
    const { anyOf, ...notes } = schema;
    const known = anyOf.filter((member) => !member['x-catch-all']);
    return known.length === 1 ? { ...known[0], ...notes } : { anyOf: known, ...notes };
  });
}
