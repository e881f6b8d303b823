import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { parseConnectionString } from './connection-string.js';
import { OperatorError } from './operator-error.js';

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be a URL such as ${example}` });
}

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function oneOf<const Word extends string>(...words: [Word, ...Word[]]): z.ZodType<Word, string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `must be one of ${words.join(', ')}`));
}

function isProxy(entry: string): boolean {
  const isRange = ipaddr.isValidCIDR(entry) && !entry.endsWith('/0');
  return isRange || isIP(entry) !== 0 || ['loopback', 'linklocal', 'uniquelocal'].includes(entry);
}

const onOrOff = z.stringbool({ error: 'must be on or off' });
const postgresUrl = z
  .string()
  .refine(
    parseConnectionString,
    'must be a URL such as postgres://user:password@host:5432/makimono, with any / ? or @ in the password percent-encoded',
  );

const schema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: url(/^https?$/, 'https://cards.example.org')
    .transform((text) => text.replace(/\/+$/, ''))
    .refine(
      (text) => /^\w+:\/*[^/?#]+$/.test(text),
      'must have no path: give the service a host name of its own',
    )
    .optional(),
  DATA_DIR: z
    .string()
    .default('./data')
    .transform((path) => resolve(path)),
  DATABASE_URL: postgresUrl.optional(),
  DATABASE_LISTEN_URL: postgresUrl.optional(),
  DATABASE_TIMEOUT_MS: wholeNumber(100, 600_000).default(5000),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example.org').optional(),
  ALLOW_CLEAR_SMTP_PASSWORD: onOrOff.default(false),
  MAIL_FROM: z
    .string()
    .regex(
      /^([^<>\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
      'must be such as Cards <cards@example.org>',
    )
    .optional(),
  SIGN_UP_CODE: z.string().max(200, 'must be at most 200 characters').optional(),
  SIGNING_KEY: z
    .string()
    .toLowerCase()
    .regex(/^[0-9a-f]{64}$/, 'must be 64 hex digits, as from "openssl rand -hex 32"')
    .optional(),
  ALLOW_PRIVATE_WEBHOOKS: onOrOff.default(false),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{16,200}$/, 'must be 16 to 200 characters, without spaces')
    .optional(),
  RATE_LIMITS: onOrOff.default(true),
  TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine(
      (list) => list.every(isProxy),
      'must list addresses or ranges, such as 127.0.0.1, 10.0.0.0/8, or loopback, linklocal or uniquelocal',
    )
    .optional(),
  BOT_THREADS: wholeNumber(1, 64).default(Math.max(1, Math.min(4, availableParallelism() - 1))),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
});

export type Settings = z.infer<typeof schema>;

export const SETTING_NAMES: readonly string[] = Object.keys(schema.shape);

/** The injection token of the `Settings`. */
export const SETTINGS = Symbol('settings');

/** An empty variable counts as unset. A message never repeats a value, which may hold a password. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const given = SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`);
  throw new OperatorError(`${faults.join('; ')}.`);
}
