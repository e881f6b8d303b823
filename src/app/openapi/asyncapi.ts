import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { JSON_TYPE } from '../../infra/http/media-types.js';
import { schemaRef } from '../../infra/http/schema-ref.js';
import { SOCKET_PATH } from '../../infra/http/upgrades.js';
import { VERSION } from '../../infra/platform/package-root.js';
import { CLOSINGS } from '../../modules/socket/closings.js';
import { NOTICE_SCHEMAS, REPLY_SCHEMAS, REQUEST_SCHEMAS } from '../../modules/socket/socket.dto.js';
import type { Placed } from './naming.js';
import { componentSchemas } from './schemas.js';

type Op = keyof typeof REQUEST_SCHEMAS;

const DESCRIPTION = `One WebSocket for all of a player's games. It is a second door to the commands of the REST API, whose
OpenAPI file has the same schemas under the same names.

Each message is one JSON object. A request has an \`id\` of your choice, and gets exactly one reply with that \`id\`.
Pass over fields, and messages of a \`type\`, that you do not know.

The server ends a socket with one of these codes and reasons:

${Object.entries(CLOSINGS)
  .map(([name, [code, sentence]]) => `- ${code} \`${name}\`: ${sentence}`)
  .join('\n')}`;

const SUCCESSES: Record<Op, (keyof typeof REPLY_SCHEMAS)[]> = {
  auth: ['done'],
  follow: ['update'],
  unfollow: ['done'],
  move: ['update', 'moved'],
  ping: ['done'],
};

const channel = { $ref: '#/channels/socket' };
const messagesNamed = (names: readonly string[]): object[] =>
  names.map((name) => ({ $ref: `${channel.$ref}/messages/${name}` }));

function messageOf([name, schema]: [string, z.ZodType]): [string, object] {
  const correlationId = name in NOTICE_SCHEMAS ? undefined : { location: '$message.payload#/id' };
  return [name, { name, summary: schema.description, correlationId, payload: schemaRef(schema) }];
}

function operationOf(op: Op): [string, object] {
  const reply = { channel, messages: messagesNamed([...SUCCESSES[op], 'refusal']) };
  return [op, { action: 'receive', channel, messages: messagesNamed([op]), reply }];
}

/** AsyncAPI's discriminator is a property's name, where OpenAPI's is an object. The members' constants say the same. */
function withoutDiscriminator([name, { discriminator: _dropped, ...schema }]: [
  string,
  Record<string, unknown>,
]): [string, object] {
  return [name, schema];
}

const placed = (schemas: Record<string, z.ZodType>): Placed[] =>
  Object.entries(schemas).map(([name, schema]) => [name, schemaRef(schema)]);

/** The socket, as AsyncAPI 3 describes it: from the server's side. */
export function asyncApiDocument(): object {
  const schemas = Object.entries<z.ZodType>({ ...REQUEST_SCHEMAS, ...REPLY_SCHEMAS, ...NOTICE_SCHEMAS });
  const messages = Object.fromEntries(schemas.map(messageOf));
  const uses = {
    requests: placed(REQUEST_SCHEMAS),
    answers: placed({ ...REPLY_SCHEMAS, ...NOTICE_SCHEMAS }),
  };
  const tell = {
    action: 'send',
    channel,
    messages: messagesNamed(['update', ...Object.keys(NOTICE_SCHEMAS)]),
  };
  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Makimono socket',
      version: VERSION,
      description: DESCRIPTION,
      license: { name: 'MIT', url: 'https://opensource.org/license/mit' },
    },
    defaultContentType: 'application/json',
    servers: { local: { host: '127.0.0.1:3000', protocol: 'ws', description: 'Where `npm start` listens.' } },
    channels: { socket: { address: SOCKET_PATH, messages } },
    operations: { ...Object.fromEntries((Object.keys(SUCCESSES) as Op[]).map(operationOf)), tell },
    components: {
      schemas: Object.fromEntries(Object.entries(componentSchemas(uses)).map(withoutDiscriminator)),
    },
  };
}

/** The document is made at the first request for it, to keep it out of the start-up. */
export function serveAsyncApi(fastify: FastifyInstance): void {
  let json: string | undefined;
  fastify.get('/asyncapi.json', { config: { access: 'public' } }, (_request, reply) =>
    reply.type(JSON_TYPE).send((json ??= JSON.stringify(asyncApiDocument()))),
  );
}
