import { type Api, type Json, type Player, type RequestOptions } from '../../support/api.js';
import { TestApp } from '../../support/apps.js';
import { operations } from '../../support/contract.js';
import { startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';
import { unchangedBy } from '../../support/snapshot.js';
import {
  bodySchemaOf,
  isOAuth,
  nameOf,
  parametersOf,
  resolved,
  type Route,
  sampleBody,
  samplePath,
} from './samples.js';

/** A request, as its difference from a sound one, with the status and the pointer that it must get. */
interface Trial extends RequestOptions {
  what: string;
  path?: Record<string, string>;
  query?: string;
  status: number;
  pointer?: string;
}

/** These routes read a file, with a reader that has tests and answers of its own. */
const takesFile = (route: Route) => /Deck|Record/.test(bodySchemaOf(route)?.$ref ?? '');
/** Outside its events, a record's unknown fields are passed over, as its format lays down. */
const takesRecord = (route: Route) => /GameRecord$/.test(bodySchemaOf(route)?.$ref ?? '');
/** A link from a mail: its body is the mail program's own form, and its path holds a code and no id. */
const isMailedLink = (route: Route) => route.path.endsWith('/{code}');

const DEEP = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
const WRONG_VALUES: Record<string, unknown[]> = {
  string: [7, true, ['a'], { a: 1 }, 'a\0b', 'a\uD800'],
  integer: ['1', 1.5, -1, 1e30, true, [1]],
  boolean: ['true', 1, []],
  array: ['a', { 0: 'a' }, [null], [[]]],
  object: ['a', 7, [], [{}], { unknown: 1 }],
};

function wholeBodyTrials(route: Route): Trial[] {
  const sound = JSON.stringify(sampleBody(route) ?? {});
  const withField = (name: string) => `{"${name}":{"a":1}${sound === '{}' ? '' : ','}${sound.slice(1)}`;
  const bodies = {
    'cut short': sound.slice(0, -1),
    'not UTF-8': Buffer.from([0x7b, 0x22, 0xff, 0x22, 0x3a, 0x31, 0x7d]),
    'a list': '[]',
    'a number': '7',
    'deep lists': DEEP,
    'deep objects': `${'{"a":'.repeat(8000)}1${'}'.repeat(8000)}`,
    'NUL in a key': '{"a\\u0000":1}',
    'an endless number': '{"n":1e999}',
  };
  const fields = ['unknown', '__proto__', 'constructor'];
  return [
    ...Object.entries(bodies).map(([what, body]) => ({ what, body, status: 400 })),
    ...fields.map((name) => ({
      what: `the field ${name}`,
      body: withField(name),
      status: takesRecord(route) ? 200 : 400,
      pointer: takesFile(route) ? undefined : `/${name}`,
    })),
    { what: 'XML', body: '<a/>', headers: { 'content-type': 'application/xml' }, status: 415 },
    { what: 'a broken type', body: sound, headers: { 'content-type': ';/' }, status: 415 },
  ];
}

function fieldTrials(route: Route): Trial[] {
  const sound = sampleBody(route);
  const { properties = {}, required = [] } = resolved(bodySchemaOf(route));
  const trial = (name: string, value: unknown): Trial => ({
    what: `${name} as ${JSON.stringify(value)?.slice(0, 20)}`,
    body: { ...sound, [name]: value },
    status: 400,
    pointer: `/${name}`,
  });
  return Object.entries<Json>(properties).flatMap(([name, property]) => {
    const { type, maxLength, enum: words } = resolved(property);
    const values = [
      ...(WRONG_VALUES[[type].flat()[0]] ?? []),
      ...(maxLength ? ['x'.repeat(maxLength + 1)] : []),
      ...(words ? ['none of them'] : []),
      ...(required.includes(name) ? [undefined, null] : []),
    ];
    return values.map((value) => trial(name, value));
  });
}

function queryTrials(route: Route): Trial[] {
  const trials = parametersOf(route, 'query').flatMap(({ name, schema }) => {
    const isFreeText = schema.type === 'string' && !schema.enum && !schema.format && !schema.pattern;
    const numbers = schema.type === 'integer' ? ['-1', '1.5', '9'.repeat(30), ''] : [];
    const repeated = schema.type === 'array' ? [] : [`1&${name}=1`];
    const values = [
      'a%00b',
      ...repeated,
      ...(isFreeText || schema.type === 'array' ? [] : ['junk']),
      ...numbers,
    ];
    return values.map((value) => ({ query: `${name}=${value}`, pointer: `/${name}` }));
  });
  return [
    ...trials,
    { query: 'unknown=1', pointer: '/unknown' },
    { query: 'constructor=1', pointer: '/constructor' },
  ].map((trial) => ({ what: `?${trial.query}`, status: 400, ...trial }));
}

function pathTrials(route: Route): Trial[] {
  const values = ['junk', '%00', '-1', '99999999999999999999', '%F0%9F%8E%B4', '__proto__', 'a'.repeat(3000)];
  return parametersOf(route, 'path').flatMap(({ name }) => [
    ...values.map((value) => ({
      what: `${name} as ${value.slice(0, 20)}`,
      path: { [name]: value },
      status: isMailedLink(route) && value.length < 100 ? 403 : 404,
    })),
    { what: `${name} badly escaped`, path: { [name]: '%E0%A4%A' }, status: 400 },
  ]);
}

function trialsOf(route: Route): Trial[] {
  if (isOAuth(route)) return [];
  const hasBody = route.method !== 'GET' && !isMailedLink(route);
  return [
    ...pathTrials(route),
    ...queryTrials(route),
    ...(hasBody ? wholeBodyTrials(route) : []),
    ...(bodySchemaOf(route) && !takesFile(route) ? fieldTrials(route) : []),
  ];
}

export function badInput(server: TestServer) {
  let player: Player, app: Api, gameId: string;
  beforeAll(async () => {
    const { id, players } = await startGame(server);
    [gameId, player] = [id, players[0]!];
    app = await (await TestApp.of(player)).asItself();
  });

  async function complaintAbout(route: Route, trial: Trial) {
    const ids = route.path.startsWith('/v1/games/') ? { id: gameId, ...trial.path } : trial.path;
    const path = samplePath(route, ids) + (trial.query ? `?${trial.query}` : '');
    const options = { body: trial.body ?? sampleBody(route), headers: trial.headers };
    try {
      const caller = route.operation['x-access'] === 'app' ? app : player;
      const { status, body, text } = await caller.request(route.method, path, options);
      const points =
        !trial.pointer || body.errors?.some(({ pointer }: Json) => pointer.startsWith(trial.pointer));
      return status === trial.status && points
        ? []
        : [`${nameOf(route)}, ${trial.what}: ${text.slice(0, 250)}`];
    } catch (error) {
      return [`${nameOf(route)}, ${trial.what}: ${(error as Error).message.slice(0, 250)}`];
    }
  }

  it('gets the right problem from every route, and changes nothing', async () => {
    await unchangedBy(server, async () => {
      const complaints: string[] = [];
      for (const route of operations) {
        const found = await Promise.all(trialsOf(route).map((trial) => complaintAbout(route, trial)));
        complaints.push(...found.flat());
      }

      expect(complaints).toEqual([]);
    });
    expect(operations.flatMap(trialsOf).length).toBeGreaterThan(1000);
  });

  it('names every fault of a body at once', async () => {
    const { body } = await player.post('/v1/games', {
      ruleset: 'ninjan',
      seats: '2',
      colour: 'red',
      clock: {},
    });

    expect(body.errors.map(({ pointer }: Json) => pointer)).toEqual(
      expect.arrayContaining(['/seats', '/colour', '/clock/startSeconds', '/clock/onTimeout']),
    );
  });
}
