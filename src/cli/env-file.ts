import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { closest, distance } from 'fastest-levenshtein';
import { decoderFor } from '../domain/text.js';
import { OperatorError } from '../infra/platform/operator-error.js';
import { readSettings, SETTING_NAMES, type Settings } from '../infra/platform/settings.js';

const FILE = '.env';
const MAX_BYTES = 64 * 1024;
/** It comes along with text that is copied from a page. */
const NO_BREAK_SPACE = '\u00a0';
/** What sh, cmd and PowerShell put before a name. */
const SHELL_PREFIX = /^\s*(?:export\s+|set\s+|\$env:)(?=[\w.-]+\s*(?:=|:\s))/i;
const ASSIGNMENT = /^([\w.-]+)\s*(?:=|:\s)(.*)$/s;

/** An older Notepad saves the Windows code page. */
function textOf(bytes: Uint8Array): string {
  const decoder = decoderFor(bytes, { fatal: false });
  const isCodePage = decoder.encoding === 'utf-8' && !isUtf8(bytes);
  return (isCodePage ? new TextDecoder('windows-1252') : decoder).decode(bytes);
}

/** One line, or the lines of one quoted value. */
interface Entry {
  readonly line: number;
  readonly text: string;
}

/** dotenv gives no line numbers. So each line gets a marker before it, and those inside a value are not found. */
function entriesOf(text: string): Entry[] {
  const lines = text.split(/\r\n?|\n/);
  const marker = (index: number): string => `makimono.line.${index}`;
  const found = parse(
    lines.map((line, index) => `${marker(index)}=1\n${line.replace(SHELL_PREFIX, '')}`).join('\n'),
  );
  const starts = [...lines.keys()].filter((index) => marker(index) in found);
  return starts.map((start, index) => ({
    line: start + 1,
    text: lines
      .slice(start, starts[index + 1])
      .join('\n')
      .replace(SHELL_PREFIX, '')
      .trim(),
  }));
}

/** The ways in which dotenv would read a value as something other than what was meant. */
function faultOf(value: string): string | undefined {
  if (/^\s*[“”„‘’]/.test(value)) return 'has curly quotes. Use straight ones';
  if (/^\s*["'`]/.test(value)) {
    return /^\s*(["'`])[^]*\1\s*(#.*)?$/.test(value)
      ? undefined
      : 'must end with the quote that it begins with';
  }
  const uncommented = value.replace(/\s#.*/, '');
  if (uncommented.includes('#')) return 'holds a #. Put the value in quotes, or a space before a comment';
  return uncommented.includes('${')
    ? 'holds ${…}, which is not expanded here. Write the value out'
    : undefined;
}

/** The entry as `NAME=value` or a comment. Other programs may share the file, so only our settings can be refused. */
function checked({ line, text }: Entry, warn: (text: string) => void): string {
  const where = `${FILE}, line ${line}`;
  const [, given, value = ''] = ASSIGNMENT.exec(text) ?? [];
  const name = (given ?? /^(?:export\s+)?(\w*)/.exec(text)?.[1] ?? '').toUpperCase();
  if (SETTING_NAMES.includes(name)) {
    const fault = given ? faultOf(value) : 'needs = and a value';
    if (fault) throw new OperatorError(`${where}: ${name} ${fault}.`);
    return `${name}=${value}`;
  }
  if (given) {
    const meant = closest(name, SETTING_NAMES);
    if (distance(name, meant) <= 2) warn(`${where}: ${given} is no setting. Did you mean ${meant}?`);
    return `${given}=${value}`;
  }
  if (!/^(#|$)/.test(text)) warn(`${where} is not NAME=value, and is passed over.`);
  return `# ${text}`;
}

/** The variables of a .env file. dotenv reads it whole, once what it would misread has been refused. */
export function parseEnvFile(bytes: Uint8Array, warn: (text: string) => void): Record<string, string> {
  const entries = entriesOf(textOf(bytes).replaceAll(NO_BREAK_SPACE, ' '));
  return parse(entries.map((entry) => checked(entry, warn)).join('\n'));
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
export function loadSettings(warn = (text: string): void => console.error(`makimono: ${text}`)): Settings {
  const variables = parseEnvFile(readEnvFile(), warn);
  for (const [name, value] of Object.entries(variables)) process.env[name] ??= value;
  return readSettings(process.env);
}
