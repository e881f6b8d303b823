import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** A proxy on loopback that refuses every upgrade, and passes an answer on only once it has the whole of it. */
export async function bufferingProxy(server: { url: string }) {
  const paths: string[] = [];
  const proxy = createServer((asked, answer) => {
    const { url, method, headers } = asked;
    paths.push(url!);
    const forwarded = request(server.url + url, { method, headers }, (response) => {
      buffer(response).then(
        (body) => answer.writeHead(response.statusCode!, response.headers).end(body),
        () => answer.destroy(),
      );
    });
    asked.pipe(forwarded).on('error', () => answer.destroy());
    answer.on('close', () => forwarded.destroy());
  });
  proxy.on('upgrade', (_asked, socket) => socket.end('HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n'));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const close = () => proxy.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, paths, close };
}
