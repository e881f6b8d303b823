import { readFile } from 'node:fs/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { packagePath } from '../../infra/platform/package-root.js';
import { PAGE_HEADERS } from './page-headers.js';

const FOR_PROGRAMS = /^\/(v1|assets)($|[/?])/;

function isLostVisitor({ is404, method, url, headers, server }: FastifyRequest): boolean {
  if (!is404 || method !== 'GET' || FOR_PROGRAMS.test(url) || !headers.accept?.includes('text/html'))
    return false;
  // A path that takes another method is known, and its problem says which.
  return (server.findRoute({ method: 'POST', url }) as object | null) === null;
}

/** A browser that asks for an unknown path gets the page, which says so in words and has the way home. */
export function guideLostVisitors(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    if (!isLostVisitor(request)) return done();
    readFile(packagePath('dist/public/index.html')).then(
      (page) =>
        void reply
          .status(404)
          .headers({ ...PAGE_HEADERS, 'cache-control': 'no-store' })
          .type('text/html; charset=utf-8')
          .send(page),
      () => done(),
    );
  });
}
