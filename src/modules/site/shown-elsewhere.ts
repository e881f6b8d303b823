import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { packagePath } from '../../infra/platform/package-root.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { embedPage } from './embed-page.js';
import { oembed } from './oembed.js';
import { FRAMED_PAGE_HEADERS, PAGE_HEADERS } from './page-headers.js';
import { previewTags } from './preview-tags.js';
import { type Preview, Previews } from './previews.js';
import { PUBLIC, sendPage } from './site.js';

/** A page is worth more than its tags, so it does not wait long for a database that is away. */
const TAGS_WAIT_MS = 1500;
const HTML = 'text/html; charset=utf-8';
const BY_LANGUAGE = { 'cache-control': 'no-cache', vary: 'Accept-Language' };

/** The routes by which other sites show a game or a tournament. */
@Injectable()
export class ShownElsewhere {
  constructor(
    private readonly previews: Previews,
    private readonly publicUrl: PublicUrl,
  ) {}

  addTo(fastify: FastifyInstance): void {
    for (const page of ['/games/*', '/tournaments/:id'])
      fastify.get(page, PUBLIC, (request, reply) => this.sendTagged(request, reply));
    fastify.get('/oembed', PUBLIC, (request) => oembed(request, this.previews, this.publicUrl));
    fastify.get('/embed/:id', PUBLIC, async (request, reply) => {
      const preview = await this.previewOf(request);
      return reply
        .status(preview ? 200 : 404)
        .headers({ ...FRAMED_PAGE_HEADERS, ...BY_LANGUAGE })
        .type(HTML)
        .send(embedPage(preview, request.speech));
    });
  }

  private async previewOf(request: FastifyRequest): Promise<Preview | undefined> {
    return this.previews.of(new URL(request.url, this.publicUrl.of('/')), request.holder(), request.speech);
  }

  private async sendTagged(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const preview = await Promise.race([
      this.previewOf(request).catch(() => undefined),
      sleep(TAGS_WAIT_MS, undefined, { ref: false }),
    ]);
    if (!preview) return sendPage(request, reply);
    const page = await readFile(packagePath('dist/public/index.html'), 'utf8');
    return reply
      .headers({ ...PAGE_HEADERS, ...BY_LANGUAGE })
      .type(HTML)
      .send(page.replace('</head>', (end) => `${previewTags(preview)}\n${end}`));
  }
}
