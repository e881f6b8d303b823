import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { LANGUAGES } from '../../domain/messages/languages.js';
import { ACCESS_EXTENSION } from '../../infra/http/operation.js';
import { VERSION } from '../../infra/platform/package-root.js';
import { APP_ACCESS, APP_TAGS } from '../../modules/apps/openapi-parts.js';
import { WEBHOOKS } from '../../modules/notices/openapi-webhooks.js';
import { addExamples } from './examples.js';
import type { Schemas } from './json-schema.js';
import { type DocumentedOperation, documentProblems, problemExample } from './problems.js';
import { CATCH_ALL } from './room-to-grow.js';
import { componentSchemas, sortedByKey } from './schemas.js';
import { usesIn } from './uses.js';

const DESCRIPTION = `An unofficial server for the card games Ninjitsu and Ninjan.

Create a player to get a token, create or join a game, and post back any item of its view's \`legalMoves\`.
A client needs no rules.

The API only grows. Answers may gain fields, and unions, enums and error codes may gain members: pass over
what you do not know. The member of a union that is marked \`${CATCH_ALL}\` takes those.
Requests with unknown fields are refused, but a null that a field cannot hold counts as absent.
Every error is an RFC 9457 problem. Texts for people are in the language that \`Accept-Language\` or \`lang\` asks for; \`lang\` and \`messages\` work on every route under \`/v1\`, listed or not.
Besides those listed for each operation, any request can get \`malformed-request\` (400), \`route-not-found\` (404),
\`method-not-allowed\` (405), \`request-timeout\` (408), \`headers-too-large\` (431) and, from a bug, \`internal-error\` (500).

\`${ACCESS_EXTENSION}\` on each operation says who may call it: \`public\`, \`optional\` (a token changes what
you see), or the least scope that a token needs, of \`read\`, \`play\` and \`account\`. ${APP_ACCESS}`;

const TAGS: Record<string, string> = {
  Players: 'Who you are.',
  Accounts: 'Tokens, signing in on another device, your address, and erasure.',
  Rulesets: 'The games that can be played.',
  Lobby: 'Creating, finding and joining games.',
  Play: 'Seeing a game and moving in it.',
  Live: 'Streams of what happens, and table chat.',
  Clocks: 'Holidays, and what to do about a silent seat.',
  Notices: 'Being told of your turn by webhook, Discord, Slack or mail.',
  Club: 'Quick games, blocks, ratings and players’ pages.',
  Tournaments: 'Round-robin and Swiss tournaments, whose rounds start by themselves.',
  ...APP_TAGS,
  Decks: 'Ninjitsu cards, shipped and your own.',
  Replays: 'An ended game, frame by frame.',
  Records: 'Records, receipts and audits: checking that a game was fair.',
  Bots: 'What the strong bot makes of an ended game.',
  Pictures: 'The table and the cards as images, and the table as text.',
  Languages: 'The messages that every text is made from.',
  Health: 'For load balancers and monitors.',
};

function baseDocument(app: INestApplication): OpenAPIObject {
  const builder = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Makimono')
    .setDescription(DESCRIPTION)
    .setVersion(VERSION)
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addServer('/', 'The server that this document came from')
    .addSecurity('token', { type: 'http', scheme: 'bearer', description: 'From `POST /v1/players`.' });
  for (const [name, description] of Object.entries(TAGS)) builder.addTag(name, description);
  return SwaggerModule.createDocument(app, builder.build());
}

/** An operation that can answer 304 has an ETag. */
function documentEtag(operation: DocumentedOperation): void {
  const { 200: whole, 304: unchanged } = operation.responses;
  if (!whole || !unchanged) return;
  const schema = { type: 'string' };
  Object.assign(whole, { headers: { ETag: { description: 'Names this version of the answer.', schema } } });
  const description = 'The `ETag` of an answer that the client has kept.';
  (operation.parameters ??= []).push({
    name: 'If-None-Match',
    in: 'header',
    required: false,
    description,
    schema,
  });
}

const SPEECH_PARAMETERS = [
  {
    name: 'lang',
    description: `The language of texts: one of ${LANGUAGES.join(', ')}. It wins over \`Accept-Language\`.`,
    schema: { type: 'string', example: 'en' },
  },
  {
    name: 'messages',
    description: 'Adds `message` beside each text: its key and parameters.',
    schema: { type: 'boolean' },
  },
].map((parameter) => ({ ...parameter, in: 'query', required: false }));

/** Generators put a query before the body, so an operation's first one would break every call of it. It works unlisted. */
function wouldShiftBody({ requestBody, parameters = [] }: DocumentedOperation): boolean {
  return requestBody !== undefined && !parameters.some((each) => 'in' in each && each.in === 'query');
}

export function openApiDocument(app: INestApplication): OpenAPIObject {
  // It is changed in place below, and the decorators share their objects between routes.
  const document = JSON.parse(JSON.stringify({ ...baseDocument(app), webhooks: WEBHOOKS })) as OpenAPIObject;
  const examples: Record<string, { value: object }> = {};
  for (const [url, path] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(path as Record<string, DocumentedOperation>)) {
      for (const code of documentProblems(method, operation)) examples[code] = problemExample(code);
      documentEtag(operation);
      if (/^\/v1\/(?!messages)/.test(url) && !wouldShiftBody(operation))
        (operation.parameters ??= []).push(...structuredClone(SPEECH_PARAMETERS));
      const anonymous = operation[ACCESS_EXTENSION] === 'optional' ? [{}] : [];
      operation.security = [...(operation.security ?? []), ...anonymous];
    }
  }
  const dtos = (document.components?.schemas ?? {}) as Schemas;
  for (const schema of Object.values(dtos)) schema.additionalProperties = false;
  const uses = usesIn(document);
  const schemas = componentSchemas(uses, dtos);
  addExamples(uses, schemas);
  const components = { ...document.components, schemas, examples: sortedByKey(examples) };
  return { ...document, components };
}

/** The document is made at the first request for it, to keep it out of the start-up. */
export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => openApiDocument(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Makimono API',
    // The validator badge would call another host.
    swaggerOptions: { validatorUrl: null, defaultModelsExpandDepth: 0 },
  });
}
