import { parseEnvFile } from '../../src/cli/env-file.js';
import { readDeck } from '../../src/domain/decks/read-deck.js';
import { documentsIn } from '../../src/domain/record/documents.js';
import { readJson } from '../../src/domain/record/read-json.js';

const NAME = 'Zoë 李雷 😀';
const JSON_TEXT = `{"name":"${NAME}"}`;
const deckText = (name: string) => `name: ${name}\ncards:\n  - { id: one, name: One, points: 1 }\n`;

async function streamed(bytes: Buffer, size: number) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const values: unknown[] = [];
  for await (const text of documentsIn(chunks())) values.push(readJson(text));
  return values;
}

const readEnv = (bytes: Buffer) => parseEnvFile(bytes, () => {});
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16 with a mark', (text) => utf16(`\uFEFF${text}`)],
  ['UTF-16 without one', utf16],
  ['big-endian UTF-16 with a mark', (text) => utf16(`\uFEFF${text}`).swap16()],
  ['big-endian UTF-16 without one', (text) => utf16(text).swap16()],
])('%s', (_, saved) => {
  it('is read in a deck', () => expect(readDeck(saved(deckText(NAME))).deck?.name).toBe(NAME));

  it('is read in a record', () => expect(readJson(saved(JSON_TEXT))).toEqual({ name: NAME }));

  it.each([1, 2, 3, 1000])('is read in records that arrive %i bytes at a time', async (size) => {
    expect(await streamed(saved(`${JSON_TEXT}\n${JSON_TEXT}\n`), size)).toEqual([
      { name: NAME },
      { name: NAME },
    ]);
  });

  it('is read in .env', () =>
    expect(readEnv(saved(`SIGN_UP_CODE=${NAME}\r\n`))).toEqual({ SIGN_UP_CODE: NAME }));

  it('is told to be cut off, if a record stops inside a character', async () => {
    const bytes = saved(JSON_TEXT.slice(0, -2)).subarray(0, -1);

    expect(() => readJson(bytes)).toThrow('cut off');
    await expect(streamed(bytes, 5)).rejects.toThrow('cut off');
  });
});

describe('a Windows code page', () => {
  const saved = (text: string) => Buffer.from(text, 'latin1');

  it('is refused in a deck, at its line', () => {
    expect(readDeck(saved(`# Mine\n${deckText('Zoë')}`)).faults).toMatchObject([
      { line: 2, detail: expect.stringContaining('Save it as UTF-8') },
    ]);
  });

  it('is refused in a record', async () => {
    expect(() => readJson(saved('{"name":"Zoë"}'))).toThrow('not text in UTF-8 or UTF-16');
    await expect(streamed(saved('{"name":"Zoë"}'), 5)).rejects.toThrow('not text in UTF-8 or UTF-16');
  });

  it('is read in .env, also in the last byte', () => {
    expect(readEnv(saved('SIGN_UP_CODE=Zoë'))).toEqual({ SIGN_UP_CODE: 'Zoë' });
  });
});

it('reads a .env in UTF-16 to which a tool has added one byte', () => {
  expect(readEnv(Buffer.concat([utf16('\uFEFFPORT=80\r\n'), Buffer.from('\n')]))).toEqual({ PORT: '80' });
});

it.each([
  ['', 'It is empty'],
  ['\uFEFF', 'It is empty'],
  ['{', 'cut off'],
])('names the fault of a record that is only %j', async (text, cause) => {
  expect(() => readJson(Buffer.from(text))).toThrow(cause);
  await expect(streamed(Buffer.from(text), 1)).rejects.toThrow(cause);
});

it.each([
  ['set PORT=80\r$env:HOST = "::"', { PORT: '80', HOST: '::' }],
  ['PORT=1\nport=2\nother=3', { PORT: '2', other: '3' }],
  ['HOST=\n"stray"\nPORT=80', { HOST: '', PORT: '80' }],
  ['OTHER="open\nPORT=80\nHOST="::"', { OTHER: '"open', PORT: '80', HOST: '::' }],
  ["OTHER=it's\nPORT=80\nMORE=boys'", { OTHER: "it's", PORT: '80', MORE: "boys'" }],
  ['SIGN_UP_CODE="a\\nb" # two lines', { SIGN_UP_CODE: 'a\nb' }],
])('reads the .env file %j', (text, variables) => {
  expect(readEnv(Buffer.from(text))).toEqual(variables);
});
