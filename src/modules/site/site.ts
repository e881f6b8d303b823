import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { packagePath } from '../../infra/platform/package-root.js';
import { PAGE_HEADERS } from './page-headers.js';

/** The routes of web/src/app.tsx, but for those with previews. They are listed so that every other path stays a 404. */
const PAGES = [
  '/',
  '/new',
  '/replay',
  '/learn/ninjan',
  '/learn/ninjitsu',
  '/club',
  '/decks',
  '/decks/:id',
  '/players/:id',
  '/settings',
  '/sign-in',
  '/confirm',
  '/unsubscribe',
  '/consent',
  '/device',
];

/** What an installed app and the embedded viewer are made of. They are known by their names, which therefore hold no hash. */
const APP_FILES = [
  'embed.js',
  'embed.css',
  'service-worker.js',
  'manifest.webmanifest',
  'icons/192.png',
  'icons/512.png',
  'icons/maskable.png',
];

export const PUBLIC = { config: { access: 'public' } } as const;
/** An asset's name holds the hash of its content. */
const FOR_GOOD = 'public, max-age=31536000, immutable';

function send(reply: FastifyReply, file: string, caching: string): FastifyReply {
  return reply.headers({ ...PAGE_HEADERS, 'cache-control': caching }).sendFile(file);
}

export function sendPage(_request: FastifyRequest, reply: FastifyReply): FastifyReply {
  return send(reply, 'index.html', 'no-cache');
}

export async function serveFiles(fastify: FastifyInstance): Promise<void> {
  await fastify.register(fastifyStatic, {
    root: packagePath('dist/public'),
    serve: false,
    preCompressed: true,
    cacheControl: false,
    acceptRanges: false,
  });
  for (const page of PAGES) fastify.get(page, PUBLIC, sendPage);
  for (const file of APP_FILES)
    fastify.get(`/${file}`, PUBLIC, (_request, reply) => send(reply, file, 'no-cache'));
  fastify.get<{ Params: { file: string } }>('/assets/:file', PUBLIC, ({ params: { file } }, reply) =>
    /^[\w-]+\.\w+$/.test(file) ? send(reply, `assets/${file}`, FOR_GOOD) : reply.callNotFound(),
  );
}
