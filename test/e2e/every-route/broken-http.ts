import { connect } from 'node:net';
import { refusal } from '../../support/api.js';
import { TestApp } from '../../support/apps.js';
import { holdToSchema, operations } from '../../support/contract.js';
import type { TestServer } from '../../support/server.js';
import { isOAuth, nameOf, samplePath } from './samples.js';

export function brokenHttp(server: TestServer) {
  /** Sends bytes that no HTTP client would, and reads the problem that comes before the connection closes. */
  async function send(head: string[], body = '') {
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
    let text = '';
    for await (const chunk of socket) if ((text += chunk).endsWith('}')) break;
    const [headers, json] = text.split('\r\n\r\n');
    expect(headers).toMatch(/^content-type: application\/problem\+json/im);
    const problem = JSON.parse(json!);
    holdToSchema('Problem', problem);
    return `${headers!.split(' ')[1]} ${problem.code}`;
  }

  const SIGN_UP = ['POST /v1/players HTTP/1.1', 'Host: a', 'Content-Type: application/json'];

  it('is refused by every route for its size, before any of the body is sent', async () => {
    const player = await server.player();
    const app = await (await TestApp.of(player)).asItself();

    for (const route of operations.filter((each) => each.method !== 'GET' && !isOAuth(each))) {
      const { token } = route.operation['x-access'] === 'app' ? app : player;
      const head = [
        `${route.method} ${samplePath(route)} HTTP/1.1`,
        ...SIGN_UP.slice(1),
        `Authorization: Bearer ${token}`,
      ];
      const answer = await send([...head, 'Content-Length: 1000000000']);
      expect([nameOf(route), answer]).toEqual([nameOf(route), '413 body-too-large']);
    }
  });

  it.each([
    ['no HTTP at all', ['HELLO'], '', '400 malformed-request'],
    ['no Host', ['GET /v1/rulesets HTTP/1.1'], '', '400 malformed-request'],
    ['a length that is no number', [...SIGN_UP, 'Content-Length: many'], '', '400 malformed-request'],
    ['a broken chunk', [...SIGN_UP, 'Transfer-Encoding: chunked'], 'zz\r\n', '400 malformed-request'],
    [
      'too many chunks',
      [...SIGN_UP, 'Transfer-Encoding: chunked'],
      `10001\r\n${' '.repeat(0x10001)}\r\n`,
      '413 body-too-large',
    ],
    ['huge headers', [...SIGN_UP, `Cookie: ${'a'.repeat(17_000)}`], '', '431 headers-too-large'],
    ['an unknown expectation', [...SIGN_UP, 'Expect: miracles'], '', '400 malformed-request'],
    [
      'a compressed body',
      [...SIGN_UP, 'Content-Encoding: gzip', 'Content-Length: 2'],
      '{}',
      '415 unsupported-media-type',
    ],
    ['a body of no type', [...SIGN_UP.slice(0, 2), 'Content-Length: 2'], '{}', '415 unsupported-media-type'],
  ])('gets a problem for %s', async (_, head, body, expected) => {
    expect(await send(head, body)).toBe(expected);
  });

  it.each([
    ['GET', '/v1/nowhere'],
    ['GET', '/assets/nothing'],
    ['POST', '/nowhere'],
  ])('gets a problem for %s %s', async (method, path) => {
    expect(refusal(await server.api.request(method, path))).toBe('404 route-not-found');
  });

  it.each([
    ['PUT', '/v1/games', 'GET, HEAD, POST, OPTIONS'],
    ['GET', '/v1/games/any/moves?n=1', 'POST, OPTIONS'],
    ['POST', '/settings', 'GET, HEAD, OPTIONS'],
  ])('is told the methods of the path for %s %s', async (method, path, allowed) => {
    const reply = await server.api.request(method, path);

    expect([refusal(reply), reply.headers.get('allow')]).toEqual(['405 method-not-allowed', allowed]);
    expect(reply.headers.get('access-control-expose-headers')).toContain('Allow');
  });
}
