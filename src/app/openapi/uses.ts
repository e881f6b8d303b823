import { pascalCase } from '../../domain/match/schema-unions.js';
import type { JsonSchema } from './json-schema.js';
import type { Placed } from './naming.js';
import type { Uses } from './schemas.js';

interface Body {
  readonly content?: Record<string, { readonly schema?: JsonSchema }>;
}

interface Operation {
  readonly operationId: string;
  readonly parameters?: readonly { readonly name: string; readonly schema?: JsonSchema }[];
  readonly requestBody?: Body;
  readonly responses: Record<string, Body>;
}

const operationsIn = (paths: object = {}): Operation[] =>
  Object.values(paths as Record<string, Record<string, Operation>>).flatMap((path) => Object.values(path));

function placed({ operationId }: Operation, role: string, schema: JsonSchema | undefined): Placed[] {
  return schema ? [[pascalCase(`${operationId}-${role.replace(/[^a-z\d]+/gi, '-')}`), schema]] : [];
}

function inBody(operation: Operation, role: string, { content = {} }: Body = {}): Placed[] {
  return Object.values(content).flatMap(({ schema }) => placed(operation, role, schema));
}

const sent = (operation: Operation): Placed[] => [
  ...inBody(operation, 'request', operation.requestBody),
  ...(operation.parameters ?? []).flatMap(({ name, schema }) => placed(operation, name, schema)),
];

const answered = (operation: Operation): Placed[] =>
  Object.values(operation.responses).flatMap((response) => inBody(operation, 'answer', response));

/** A webhook's request is written by the server, so to a client it is an answer. */
export function usesIn({ paths, webhooks }: { paths: object; webhooks?: object }): Uses {
  const [routes, hooks] = [operationsIn(paths), operationsIn(webhooks)];
  return { requests: routes.flatMap(sent), answers: [...routes.flatMap(answered), ...hooks.flatMap(sent)] };
}
