import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import type pg from 'pg';
import { type Keywords, parseConnectionString } from '../../platform/connection-string.js';
import { OperatorError } from '../../platform/operator-error.js';
import type { Settings } from '../../platform/settings.js';
import { impliedMode, type Tls, tlsModes } from './tls-modes.js';

const DEFAULT_PORT = '5432';
const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];

/** The variables that libpq falls back on. The driver reads those of the user and the password itself. */
const VARIABLES = {
  host: 'PGHOST',
  hostaddr: 'PGHOSTADDR',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  channel_binding: 'PGCHANNELBINDING',
  target_session_attrs: 'PGTARGETSESSIONATTRS',
};

const PASSED_ON = [
  'user',
  'password',
  'options',
  'application_name',
  'sslnegotiation',
  'statement_timeout',
  'lock_timeout',
  'idle_in_transaction_session_timeout',
];

/** What cannot be done here, and would be unsafe or puzzling to pass over. */
const UNSUPPORTED: [keyword: string, value: RegExp, advice: string][] = [
  ['service', /./, 'write out the host, user and database'],
  ['passfile', /./, 'name the file in PGPASSFILE'],
  ['gssencmode', /^require$/, 'use sslmode=verify-full'],
  ['require_auth', /./, 'use channel_binding=require'],
  ['requirepeer', /./, 'leave it out'],
  ['sslcrl', /./, 'leave it out'],
  ['sslcrldir', /./, 'leave it out'],
  ['target_session_attrs', /^(?!(any|read-write|primary)$)/, 'write read-write'],
  ['channel_binding', /^(?!(disable|prefer|require)$)/, 'write require, prefer or disable'],
];

/** One way to reach the server. */
export interface Route {
  readonly host: string;
  readonly port: number;
  readonly ssl: Tls;
}

export interface ConnectionConfig extends pg.PoolConfig {
  readonly requireChannelBinding?: boolean;
}

/** A connection string, understood as psql would. */
export interface Target {
  /** In the order in which to try them. */
  readonly routes: readonly Route[];
  readonly config: ConnectionConfig;
  /** Of several hosts, only one that takes writes will do. */
  readonly needsPrimary: boolean;
  /** From `?schema=`, as Prisma's users write it. */
  readonly schema: string | undefined;
}

function keywordsOf(text: string): Keywords {
  const given = parseConnectionString(text) ?? {};
  const inherited = Object.entries(VARIABLES).map(([name, variable]) => [
    name,
    process.env[variable] || undefined,
  ]);
  const keywords: Keywords = { ...(Object.fromEntries(inherited) as Keywords), ...given };
  return { ...keywords, sslmode: given.sslmode ?? impliedMode(given) ?? keywords.sslmode };
}

interface Place {
  readonly name: string;
  readonly address: string;
  readonly port: string;
}

function placesOf({ host = '', hostaddr = '', port = '' }: Keywords): Place[] {
  const [names, addresses, ports] = [host.split(','), hostaddr.split(','), port.split(',')];
  return Array.from({ length: Math.max(names.length, addresses.length) }).flatMap((_, index) => {
    const port = ports[ports.length > 1 ? index : 0] || DEFAULT_PORT;
    const name = names[index] || addresses[index];
    if (name) return [{ name, address: addresses[index] || name, port }];
    const sockets = SOCKET_FOLDERS.filter((folder) => existsSync(`${folder}/.s.PGSQL.${port}`));
    return [...sockets, 'localhost'].map((local) => ({ name: local, address: local, port }));
  });
}

/** Where the server is, in words that hold no password. */
export function describeTarget(text: string): string {
  const keywords = keywordsOf(text);
  const places = placesOf(keywords).map(({ name, port }) => {
    const host = isIP(name) === 6 ? `[${name}]` : name;
    return keywords.port ? `${host}:${port}` : host;
  });
  return `${places.join()}/${keywords.dbname ?? ''}`;
}

function routesTo({ name, address, port }: Place, keywords: Keywords): Route[] {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error('its port is no number up to 65535');
  const needsTls = keywords.channel_binding === 'require' || keywords.sslnegotiation === 'direct';
  const modes = tlsModes(keywords, name).filter((ssl) => ssl || !needsTls);
  if (modes.length === 0) throw new Error('it asks for channel binding or direct TLS, and rules TLS out');
  const servername = isIP(name) ? undefined : name;
  return modes.map((ssl) => ({ host: address, port: Number(port), ssl: ssl && { ...ssl, servername } }));
}

function understood(keywords: Keywords): Target {
  for (const [keyword, value, advice] of UNSUPPORTED) {
    const given = keywords[keyword];
    if (given && value.test(given)) throw new Error(`this ${keyword} is not supported: ${advice}`);
  }
  const { channel_binding = 'disable', target_session_attrs = 'any' } = keywords;
  return {
    routes: placesOf(keywords).flatMap((place) => routesTo(place, keywords)),
    config: {
      ...Object.fromEntries(Object.entries(keywords).filter(([name]) => PASSED_ON.includes(name))),
      database: keywords.dbname,
      enableChannelBinding: channel_binding !== 'disable',
      requireChannelBinding: channel_binding === 'require',
    },
    needsPrimary: target_session_attrs !== 'any',
    schema: keywords.schema,
  };
}

export function targetOf(settings: Settings, name: 'DATABASE_URL' | 'DATABASE_LISTEN_URL'): Target {
  try {
    return understood(keywordsOf(settings[name] ?? ''));
  } catch (error) {
    throw new OperatorError(`${name} cannot be used: ${(error as Error).message}.`);
  }
}
