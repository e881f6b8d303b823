// Finds the schemas of an OpenAPI document, each with the words that say where it is.

export const nameIn = (ref) => ref.split('/').at(-1);

export const membersOf = (schema) => schema.oneOf ?? schema.anyOf ?? [];

export function resolve(document, schema) {
  return schema?.$ref ? resolve(document, document.components.schemas[nameIn(schema.$ref)]) : schema;
}

function* within(found) {
  yield found;
  const { schema: parent, where } = found;
  const parts = [
    ...Object.entries(parent.properties ?? {}).map(([field, schema]) => [`${where}.${field}`, schema]),
    ...[parent.items, parent.additionalProperties].map((schema) => [`${where}[]`, schema]),
    ...[...membersOf(parent), ...(parent.allOf ?? [])].map((schema) => [where, schema]),
  ];
  for (const [at, schema] of parts)
    if (typeof schema === 'object') yield* within({ schema, where: at, parent });
}

const operationsIn = (paths = {}) => Object.values(paths).flatMap(Object.values);

const inBody = (body, where, isAnswer) =>
  Object.entries(body?.content ?? {}).flatMap(([mediaType, { schema }]) =>
    schema ? [{ schema, where, mediaType, isAnswer }] : [],
  );

/** The server writes a webhook's body, so that is an answer too. */
export function bodiesOf({ paths, webhooks }) {
  return [
    ...operationsIn(paths).flatMap(({ operationId, requestBody, responses }) => [
      ...inBody(requestBody, `The body of ${operationId}`, false),
      ...Object.entries(responses).flatMap(([status, body]) =>
        inBody(body, `${operationId}'s ${status}`, true),
      ),
    ]),
    ...operationsIn(webhooks).flatMap(({ operationId, requestBody }) =>
      inBody(requestBody, operationId, true),
    ),
  ];
}

const component = (document, name) => ({
  schema: document.components.schemas[name],
  where: name,
  isNamed: true,
});

export function everySchema(document) {
  const parameters = operationsIn(document.paths).flatMap(({ operationId, parameters = [] }) =>
    parameters.map(({ name, schema = {} }) => ({ schema, where: `${operationId}'s parameter ${name}` })),
  );
  const named = Object.keys(document.components.schemas).map((name) => component(document, name));
  return [...bodiesOf(document), ...parameters, ...named].flatMap((found) => [...within(found)]);
}

/** Every schema that can apply to some part of an answer. */
export function answerSchemas(document) {
  const found = bodiesOf(document).flatMap((body) => (body.isAnswer ? [...within(body)] : []));
  const followed = new Set();
  for (const { schema } of found) {
    const name = nameIn(schema.$ref ?? '');
    if (followed.has(name) || !document.components.schemas[name]) continue;
    followed.add(name);
    found.push(...within(component(document, name)));
  }
  return found;
}
