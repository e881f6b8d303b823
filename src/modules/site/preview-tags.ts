import escapeHtml from 'escape-html';
import { TABLE } from '../../domain/pictures/table-picture.js';
import type { Preview } from './previews.js';

/** The tags of Open Graph, and the link by which oEmbed is found. */
export function previewTags({ title, description, url, table }: Preview): string {
  const properties = {
    'og:type': 'website',
    'og:site_name': 'Makimono',
    'og:title': title,
    'og:description': description,
    'og:url': url,
    'og:image': table?.picture ?? new URL('/icons/512.png', url).href,
    ...(table && { 'og:image:type': 'image/png', 'og:image:width': TABLE.width, 'og:image:alt': table.text }),
  };
  const oembed = new URL(`/oembed?url=${encodeURIComponent(url)}`, url).href;
  return [
    ...Object.entries(properties).map(
      ([property, content]) => `<meta property="${property}" content="${escapeHtml(String(content))}" />`,
    ),
    `<meta name="twitter:card" content="${table ? 'summary_large_image' : 'summary'}" />`,
    `<link rel="alternate" type="application/json+oembed" href="${escapeHtml(oembed)}" />`,
  ].join('\n');
}
