import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import type { TestServer } from '../../support/server.js';

export function serving(server: TestServer) {
  /** As it is on the wire: `fetch` would decompress it, and tidy the path. */
  async function raw(path: string, headers: Record<string, string> = {}) {
    const response = await new Promise<IncomingMessage>((resolve) =>
      get(server.url, { path, headers }, resolve),
    );
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }
  const script = async () => /src="(\/assets\/[^"]+)"/.exec((await raw('/')).body.toString())![1]!;

  it.each([
    '/',
    '/new',
    '/games/any?invite=x',
    '/games/any/replay',
    '/replay',
    '/learn/ninjan',
    '/learn/ninjitsu',
    '/settings',
    '/sign-in',
    '/confirm',
    '/unsubscribe',
    '/consent?client_id=x',
    '/device',
  ])('answers %s with the page, under a strict policy', async (path) => {
    const { status, headers, body } = await raw(path);
    expect([status, body.includes('<div id="root">')]).toEqual([200, true]);
    expect(headers).toMatchObject({
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-cache',
      'x-frame-options': 'DENY',
      'referrer-policy': 'no-referrer',
    });
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self'; .*frame-ancestors 'none'/,
    );
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|https?:|data:/);
  });

  it('leaves Swagger UI its files, and the inline styles that the policy would forbid', async () => {
    const [page, bundle] = [await raw('/docs'), await raw('/docs/swagger-ui-bundle.js')];
    expect([page.status, bundle.status, page.headers['content-security-policy']]).toEqual([
      200,
      200,
      undefined,
    ]);
  });

  it('lets a browser keep assets for good, and check the page cheaply', async () => {
    expect((await raw(await script())).headers['cache-control']).toBe('public, max-age=31536000, immutable');
    expect((await raw('/', { 'if-none-match': (await raw('/')).headers.etag! })).status).toBe(304);
  });

  it.each([
    ['gzip, deflate, br', 'br', brotliDecompressSync],
    ['gzip, deflate', 'gzip', gunzipSync],
  ])('compresses for %s', async (accepted, encoding, decompress) => {
    const path = await script();
    const { headers, body } = await raw(path, { 'accept-encoding': accepted });
    expect(headers).toMatchObject({
      'content-encoding': encoding,
      'content-type': expect.stringContaining('javascript'),
      vary: expect.stringMatching(/accept-encoding/i),
    });
    expect(decompress(body).equals((await raw(path)).body)).toBe(true);
  });

  it.each(['/nothing', '/learn/chess', '/.stamp', '/icons/../.stamp', '/v1x'])(
    'answers %s with the page for a browser, and with a problem for a program',
    async (path) => {
      const [page, problem] = [
        await raw(path, { accept: 'text/html,*/*;q=0.8' }),
        await raw(path, { accept: '*/*' }),
      ];
      expect([page.status, page.body.toString()]).toEqual([404, (await raw('/')).body.toString()]);
      expect(page.headers).toMatchObject({
        'content-type': 'text/html; charset=utf-8',
        'cache-control': 'no-store',
        'content-security-policy': (await raw('/')).headers['content-security-policy'],
      });
      expect([problem.status, JSON.parse(problem.body.toString()).code]).toEqual([404, 'route-not-found']);
    },
  );

  it('still tells a browser of a path that takes another method', async () => {
    expect((await raw('/oauth/token', { accept: 'text/html' })).status).toBe(405);
  });

  it('serves the manifest, its icons in their sizes, and the service worker, each to be checked anew', async () => {
    const [manifest, worker] = [await raw('/manifest.webmanifest'), await raw('/service-worker.js')];
    expect(manifest.headers['content-type']).toContain('application/manifest+json');
    expect([worker.status, worker.headers['cache-control']]).toEqual([200, 'no-cache']);
    const { icons } = JSON.parse(manifest.body.toString());
    expect(icons).toHaveLength(3);
    for (const { src, sizes } of icons) {
      const { body } = await raw(src);
      expect(`${body.readUInt32BE(16)}x${body.readUInt32BE(20)}`).toBe(sizes);
    }
  });

  it.each([
    '/v1/nothing',
    '/assets/../../main.js',
    '/v1',
    '/assets/gone.js',
    '/assets/',
    '/assets/..%2F.stamp',
  ])('answers %s with a problem that is not cached', async (path) => {
    const { status, headers, body } = await raw(path, { accept: 'text/html', 'accept-encoding': 'br' });
    expect([status, headers['cache-control'], JSON.parse(body.toString()).code]).toEqual([
      404,
      'no-store',
      'route-not-found',
    ]);
  });
}
