import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { closest, distance } from 'fastest-levenshtein';
import { encodingOf } from '../domain/rules/encoding.js';
import { OperatorError } from '../infra/platform/operator-error.js';
import { readSettings, SETTING_NAMES, type Settings } from '../infra/platform/settings.js';

const FILE = '.env';
const MAX_BYTES = 64 * 1024;
/** It comes along with text that is copied from a page. */
const NO_BREAK_SPACE = '\u00a0';
const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?([\w.-]+)\s*(?:=|:\s)(.*)$/i;

/** PowerShell saves UTF-16, and an older Notepad the Windows code page. */
function textOf(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  return new TextDecoder(encoding === 'utf-8' && !isUtf8(bytes) ? 'windows-1252' : encoding).decode(bytes);
}

/** The ways in which dotenv would read a value as something other than what was meant. */
function faultOf(value: string): string | undefined {
  if (/^\s*[“”„‘’]/.test(value)) return 'has curly quotes. Use straight ones';
  if (/^\s*["'`]/.test(value)) {
    return /^\s*(["'`]).*\1\s*(#.*)?$/.test(value)
      ? undefined
      : 'must end with the quote that it begins with';
  }
  const uncommented = value.replace(/\s#.*/, '');
  if (uncommented.includes('#')) return 'holds a #. Put the value in quotes, or a space before a comment';
  return uncommented.includes('${')
    ? 'holds ${…}, which is not expanded here. Write the value out'
    : undefined;
}

/** The variables of a .env file. Other programs may share it, so only our own settings are held to be exact. */
export function parseEnvFile(bytes: Uint8Array, warn: (text: string) => void): Record<string, string> {
  const lines = textOf(bytes).split(/\r\n?|\n/);
  const variables: Record<string, string> = {};
  for (const [index, line] of lines.map((text) => text.replaceAll(NO_BREAK_SPACE, ' ').trim()).entries()) {
    const where = `${FILE}, line ${index + 1}`;
    const [, given, value = ''] = ASSIGNMENT.exec(line) ?? [];
    const name = (given ?? /^(?:export\s+)?(\w*)/.exec(line)?.[1] ?? '').toUpperCase();
    if (SETTING_NAMES.includes(name)) {
      const fault = given ? faultOf(value) : 'needs = and a value';
      if (fault) throw new OperatorError(`${where}: ${name} ${fault}.`);
      variables[name] = parse(`value=${value}`).value ?? '';
    } else if (given) {
      const meant = closest(name, SETTING_NAMES);
      if (distance(name, meant) <= 2) warn(`${where}: ${given} is no setting. Did you mean ${meant}?`);
      variables[given] = parse(`value=${value}`).value ?? '';
    } else if (!/^(#|$)/.test(line)) {
      warn(`${where} is not NAME=value, and is passed over.`);
    }
  }
  return variables;
}

/** A folder of this name is usually Python's. */
function readEnvFile(): Uint8Array {
  const found = statSync(FILE, { throwIfNoEntry: false });
  if (!found || found.isDirectory()) return new Uint8Array();
  if (found.size > MAX_BYTES) throw new OperatorError(`${FILE} is over ${MAX_BYTES} bytes.`);
  try {
    return readFileSync(FILE);
  } catch (error) {
    throw new OperatorError(`${FILE} cannot be read: ${(error as Error).message}.`);
  }
}

/** The settings, from the environment and from ./.env. The environment wins. */
export function loadSettings(): Settings {
  const variables = parseEnvFile(readEnvFile(), (text) => console.error(`makimono: ${text}`));
  for (const [name, value] of Object.entries(variables)) process.env[name] ??= value;
  return readSettings(process.env);
}
