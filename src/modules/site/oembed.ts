import escapeHtml from 'escape-html';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { say } from '../../domain/messages/message.js';
import { TABLE } from '../../domain/pictures/table-picture.js';
import { faultsOf } from '../../domain/rules/faults.js';
import { invalidRequest, Problem } from '../../infra/http/problem.js';
import type { PublicUrl } from '../../infra/platform/public-url.js';
import type { Previews } from './previews.js';

const FRAME_WIDTH = 720;
/** The viewer's caption and buttons. */
const BAR_HEIGHT = 104;

const bound = z.coerce.number().int().positive().default(Infinity);
/** Consumers add parameters of their own. */
const querySchema = z.looseObject({
  url: z.url(),
  format: z.string().default('json'),
  maxwidth: bound,
  maxheight: bound,
});

/** The answer of oEmbed 1.0. What is private is answered as what does not exist. */
export async function oembed(
  request: FastifyRequest,
  previews: Previews,
  publicUrl: PublicUrl,
): Promise<object> {
  const asked = querySchema.safeParse(request.query);
  if (!asked.success) throw invalidRequest(faultsOf(asked.error));
  const { format, maxwidth, maxheight } = asked.data;
  if (format !== 'json') throw new Problem('format-not-offered', say('lookup.format'));
  const [url, home] = [new URL(asked.data.url), new URL(publicUrl.of('/'))];
  const preview =
    url.host === home.host ? await previews.of(url, request.holder(), request.speech) : undefined;
  if (!preview) throw new Problem('page-not-found', say('lookup.page'));

  const { title, table } = preview;
  const common = { version: '1.0', title, provider_name: 'Makimono', provider_url: home.href };
  if (!table) return { type: 'link', ...common };
  const width = Math.min(FRAME_WIDTH, maxwidth);
  const height = Math.min(Math.round((width * TABLE.height) / TABLE.width) + BAR_HEIGHT, maxheight);
  const source = publicUrl.of(`/embed/${table.id}${table.query && `?${table.query}`}`);
  const html = `<iframe src="${escapeHtml(source)}" width="${width}" height="${height}" title="${escapeHtml(title)}" style="border:0" loading="lazy"></iframe>`;
  // A thumbnail must keep to the bounds too, and a seat's picture has a height of its own.
  const fits = TABLE.width <= maxwidth && TABLE.height <= maxheight && !/as=\d/.test(table.query);
  const thumbnail = {
    thumbnail_url: table.picture,
    thumbnail_width: TABLE.width,
    thumbnail_height: TABLE.height,
  };
  return { type: 'rich', ...common, html, width, height, ...(fits && thumbnail) };
}
