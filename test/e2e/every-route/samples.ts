import type { Json } from '../../support/api.js';
import { openApi, operations } from '../../support/contract.js';

export type Route = (typeof operations)[number];

export const UNKNOWN_ID = '00000000-0000-7000-8000-000000000000';
export const GAME_ROUTES = operations.filter(({ path }) => path.startsWith('/v1/games/{id}'));

/** These take forms, pass over unknown parameters and fail in OAuth's words, as test/modules/apps checks. */
export const isOAuth = ({ path }: Route) => path.startsWith('/oauth/');

export const nameOf = ({ method, path }: Route) => `${method} ${path}`;

export const parametersOf = ({ operation }: Route, place: string): Json[] =>
  (operation.parameters ?? []).filter((parameter: Json) => parameter.in === place);

/** Follows references, and takes the first member of a union. */
export function resolved(schema: Json): Json {
  const inner = schema.$ref
    ? openApi.components.schemas[schema.$ref.split('/').at(-1)]
    : (schema.allOf ?? schema.oneOf ?? schema.anyOf)?.[0];
  return inner ? { examples: schema.examples, ...resolved(inner) } : schema;
}

/** A value of the right shape, from the document's examples where it has them. */
export function sampleOf(given: Json): Json {
  const schema = resolved(given);
  const known = given.example ?? schema.examples?.[0] ?? schema.example ?? schema.const ?? schema.enum?.[0];
  if (known !== undefined) return known;
  if (schema.format === 'uuid') return UNKNOWN_ID;
  if (schema.type === 'integer') return schema.minimum ?? 1;
  if (schema.type === 'boolean') return true;
  if (schema.type === 'array')
    return Array.from({ length: schema.minItems ?? 0 }, () => sampleOf(schema.items));
  if (schema.type !== 'object') return 'text';
  return Object.fromEntries(
    (schema.required ?? []).map((name: string) => [name, sampleOf(schema.properties[name])]),
  );
}

export const bodySchemaOf = ({ operation }: Route): Json =>
  operation.requestBody?.content['application/json']?.schema;

export function sampleBody(route: Route) {
  const schema = bodySchemaOf(route);
  return schema && sampleOf(schema);
}

/** The path with its parameters filled in: those given, and samples for the rest. */
export function samplePath(route: Route, given: Record<string, string> = {}) {
  const parameters = parametersOf(route, 'path');
  return route.path.replace(/\{(\w+)\}/g, (_, name) => {
    return given[name] ?? sampleOf(parameters.find((parameter) => parameter.name === name).schema);
  });
}
