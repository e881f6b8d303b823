import { connect } from 'node:net';
import type { TestServer } from './server.js';

/** Pipelines GET requests on one connection, which costs far less than `fetch`. Counts the answers by status. */
export function flood(server: TestServer, count: number, path: string, headers: Record<string, string> = {}) {
  const { hostname, port } = new URL(server.url);
  const lines = Object.entries({ host: hostname, ...headers }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  const request = `GET ${path} HTTP/1.1\r\n${lines.join('')}`;
  return new Promise<Record<string, number>>((resolve, reject) => {
    let answers = '';
    const socket = connect(Number(port), hostname).on('error', reject);
    socket.write(`${`${request}\r\n`.repeat(count - 1)}${request}connection: close\r\n\r\n`);
    socket.on('data', (chunk) => (answers += chunk));
    socket.on('end', () => {
      const statuses: Record<string, number> = {};
      for (const [, status] of answers.matchAll(/HTTP\/1\.1 (\d+)/g))
        statuses[status!] = (statuses[status!] ?? 0) + 1;
      resolve(statuses);
    });
  });
}
