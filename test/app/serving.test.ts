import { once } from 'node:events';
import { connect } from 'node:net';
import type { Json } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { play, startGame } from '../support/games.js';
import { useServer } from '../support/server.js';
import { TestStream } from '../support/stream.js';

const METRICS_TOKEN = 'a-token-for-prometheus';
const server = useServer({ env: { METRICS_TOKEN } });

const scrape = (token = METRICS_TOKEN) =>
  fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
const logged = (): Json[] =>
  server.log
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

it('counts requests, moves, games and streams for whoever has the token', async () => {
  const table = await startGame(server);
  const stream = await TestStream.open(server.api, `/v1/games/${table.id}/stream`);
  const { version } = await play(table, { moves: 2 });
  await fetch(`${server.url}/v1/made/up/path`);

  const response = await scrape();

  expect(response.headers.get('content-type')).toMatch(/^text\/plain; .*version=0\.0\.4/);
  const text = await response.text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'makimono_http_request_duration_seconds_count{method="POST",route="/v1/games/:id/moves",status="200"} 2',
      'makimono_moves_total{ruleset="ninjan",by="player"} 2',
      'makimono_games_total{ruleset="ninjan",status="running"} 1',
      `makimono_events_total ${version}`,
      'makimono_open_streams 1',
      'makimono_database_up 1',
      'makimono_lag_seconds{work="deadlines"} 0',
      'makimono_job_failing{name="heartbeat"} 0',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  expect(text).not.toMatch(new RegExp(`${table.id}|made/up`));
  expect((await scrape(table.players[0]!.token)).status).toBe(401);
  stream.close();
});

it('logs each request as JSON under the id that its answer carries', async () => {
  const player = await server.player();
  const made = (await player.get('/v1/me')).headers.get('x-request-id');
  await player.get('/v1/me', { 'x-request-id': 'from-the-proxy' });

  await eventually(() => {
    for (const requestId of [made, 'from-the-proxy']) {
      const line = { level: 'info', requestId, route: '/v1/me', status: 200, playerId: player.id };
      expect(logged()).toContainEqual(expect.objectContaining(line));
    }
  });
  expect(server.log).not.toContain(player.token);
});

it('drains on SIGTERM under load: it finishes what it has begun, ends the streams and loses no move', async () => {
  const tables = await Promise.all(
    Array.from({ length: 8 }, () => startGame(server, { ruleset: 'ninjitsu' })),
  );
  const reading = await Promise.all(tables.map(({ id }) => fetch(`${server.url}/v1/games/${id}/stream`)));
  const slow = connect(Number(new URL(server.url).port), '127.0.0.1').setEncoding('utf8');
  const body = '{"name":"Slow"}';
  const head = [
    'POST /v1/players HTTP/1.1',
    'Host: x',
    'Content-Type: application/json',
    'Expect: 100-continue',
  ];
  slow.write(`${head.join('\r\n')}\r\nContent-Length: ${body.length}\r\n\r\n`);
  await once(slow, 'data');

  const acknowledged = new Map<string, Json>();
  let stopped: Promise<number | null> | undefined;
  const onMove = (view: Json) => {
    if (acknowledged.set(view.id, view).size === tables.length) stopped ??= server.stop('SIGTERM');
  };
  const endings = await Promise.allSettled(tables.map((table) => play(table, { onMove })));
  await eventually(() => expect(server.log).toContain('draining'));
  slow.write(body);

  expect(String(await once(slow, 'data'))).toMatch(/^HTTP\/1.1 201/);
  expect(await stopped).toBe(0);
  // A connection that was cut, and not ended, would make this reject.
  await Promise.all(reading.map((response) => response.text()));
  for (const ending of endings) {
    if (ending.status === 'rejected')
      expect(String(ending.reason)).toMatch(/shutting-down|ECONN|EPIPE|socket hang up/);
  }
  expect(endings.map(({ status }) => status)).toContain('rejected');
  expect(logged().at(-1)).toMatchObject({ msg: 'stopped' });
  expect(logged().filter(({ level }) => level === 'error')).toEqual([]);

  await server.start({ METRICS_TOKEN: '' });
  for (const [id, { head }] of acknowledged) expect((await server.api.view(id)).head).toBe(head);
  expect((await scrape()).status).toBe(404);
});
