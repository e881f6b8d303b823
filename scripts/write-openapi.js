// Writes the OpenAPI and AsyncAPI files, and the client's types from the built service.
import { writeFileSync } from 'node:fs';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import openapiTS, { astToString } from 'openapi-typescript';
import { AppModule } from '../dist/app/app.module.js';
import { asyncApiDocument } from '../dist/app/openapi/asyncapi.js';
import { openApiDocument } from '../dist/app/openapi/document.js';
import { exactForm } from './openapi/exact-form.js';

// In preview no provider is made, so no database is needed.
const app = await NestFactory.create(AppModule.in({}), new FastifyAdapter(), {
  preview: true,
  logger: ['error'],
});
const json = `${JSON.stringify(openApiDocument(app), null, 2)}\n`;
writeFileSync(new URL('../openapi/openapi.json', import.meta.url), json);
writeFileSync(
  new URL('../openapi/asyncapi.json', import.meta.url),
  `${JSON.stringify(asyncApiDocument(), null, 2)}\n`,
);

// TypeScript checks nothing at run time, and a catch-all would keep a tag from narrowing its union.
const exact = exactForm(JSON.parse(json));
for (const schema of Object.values(exact.components.schemas)) delete schema.title;
// A view does not tie its order to its game, so each game's fields can be read from any order.
const orders = exact.components.schemas.StandingOrder.anyOf.map(
  ({ $ref }) => exact.components.schemas[$ref.split('/').at(-1)],
);
exact.components.schemas.StandingOrder = {
  type: 'object',
  properties: Object.assign({}, ...orders.map(({ properties }) => properties)),
};
const types = astToString(await openapiTS(exact, { defaultNonNullable: false }));
const keyed = Object.entries(JSON.parse(json).paths)
  .filter(([, { post }]) => post?.parameters?.some(({ name }) => name === 'Idempotency-Key'))
  .map(([path]) => path);
const footer = `/** The POSTs that honour Idempotency-Key. */
export const KEYED_PATHS: readonly string[] = ${JSON.stringify(keyed, null, 4)};
`;
const header = '// Generated from openapi/openapi.json by `npm run openapi`.\n';
writeFileSync(new URL('../src/client/schema.ts', import.meta.url), header + types + footer);
