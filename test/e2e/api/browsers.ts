import { type Json } from '../../support/api.js';
import { openApi, operations } from '../../support/contract.js';
import { startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';
import { TestStream } from '../../support/stream.js';

const origin = 'https://cards.example.org';

export function browsers(server: TestServer) {
  it('lets another origin use every method and header of the API', async () => {
    const asked = 'authorization,content-type,idempotency-key,if-none-match,last-event-id';
    for (const { method, path } of operations) {
      const { status, headers } = await fetch(server.url + path, {
        method: 'OPTIONS',
        headers: { origin, 'access-control-request-method': method, 'access-control-request-headers': asked },
      });

      expect([path, status, headers.get('access-control-allow-origin')]).toEqual([path, 204, '*']);
      expect(headers.get('access-control-allow-methods')).toContain(method);
      expect(headers.get('access-control-allow-headers')).toBe(asked);
    }
  });

  it('lets another origin read answers, refusals and streams', async () => {
    const { id } = await startGame(server);
    const stream = await TestStream.open(server.api, `/v1/games/${id}/stream`, { origin });
    const paths = [
      `/v1/games/${id}`,
      '/v1/me',
      '/v1/nowhere',
      '/v1/games/%E0',
      `/v1/games/${'a'.repeat(200)}`,
    ];

    const replies = await Promise.all(paths.map((path) => server.api.get(path, { origin })));

    for (const { headers } of [...replies, stream.response])
      expect(headers.get('access-control-allow-origin')).toBe('*');
    expect(replies[0]!.headers.get('access-control-expose-headers')).toMatch(/ETag.*Retry-After/);
    stream.close();
  });

  it('tags a view over its whole body, for its viewer alone', async () => {
    const { id, players } = await startGame(server);
    const get = (seat: number, etag = '') => players[seat]!.get(`/v1/games/${id}`, { 'if-none-match': etag });
    const { headers, body } = await get(0);
    const etag = headers.get('etag')!;

    expect([headers.get('cache-control'), headers.get('vary')]).toEqual([
      'private, no-cache',
      'Authorization, Accept-Language',
    ]);
    expect(await get(0, etag)).toMatchObject({ status: 304, text: '' });
    expect((await get(0, `"old", W/${etag}`)).status).toBe(304);
    expect((await get(1, etag)).status).toBe(200);

    await players[1]!.ok('PATCH', '/v1/me', { name: 'Renamed' });
    const renamed = await get(0, etag);
    expect([renamed.status, renamed.body.version]).toEqual([200, body.version]);
    await players[0]!.move(id, body.legalMoves[0]);
    expect((await get(0, renamed.headers.get('etag')!)).status).toBe(200);
  });

  it('lets nothing else with cards in it be stored', async () => {
    const { id, players } = await startGame(server);

    const replies = [
      await players[0]!.get(`/v1/games/${id}/events`),
      await players[0]!.post(`/v1/games/${id}/resignation`),
    ];

    expect(replies.map(({ headers }) => headers.get('cache-control'))).toEqual(['no-store', 'no-store']);
  });

  it('serves the committed OpenAPI file', async () => {
    expect(await (await fetch(`${server.url}/openapi.json`)).json()).toEqual(openApi);
  });

  it('gives each operation an id of its own, a summary and a described tag', () => {
    const ids = operations.map(({ operation }) => operation.operationId);
    const tags = openApi.tags.map(({ name }: Json) => name);

    expect(new Set(ids).size).toBe(operations.length);
    for (const { operation } of operations) expect(operation.summary).toMatch(/\w/);
    expect(new Set(operations.flatMap(({ operation }) => operation.tags))).toEqual(new Set(tags));
  });

  it.each(['/docs', '/docs/'])('serves Swagger UI at %s with nothing from another host', async (path) => {
    const page = await fetch(server.url + path);
    const links = [...(await page.text()).matchAll(/(?:src|href)=["']([^"'#]+)/g)].map(
      ([, link]) => new URL(link!, page.url),
    );

    expect(links.map(({ pathname }) => pathname)).toContainEqual(
      expect.stringContaining('swagger-ui-bundle.js'),
    );
    for (const link of links) {
      expect(link.origin).toBe(server.url);
      const asset = await fetch(link);
      const text = await asset.text();
      expect([link.pathname, asset.status]).toEqual([link.pathname, 200]);
      if (link.pathname.endsWith('init.js')) expect(text).toContain('"validatorUrl": null');
      if (link.pathname.endsWith('.css')) expect(text).not.toMatch(/url\(["']?(https?:)?\/\//);
    }
  });
}
