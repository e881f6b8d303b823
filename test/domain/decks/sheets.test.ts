import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { readDeck } from '../../../src/domain/decks/read-deck.js';

const sheet = (file) => readDeck(Buffer.from(file), { isSheet: true, name: 'From the file' });
const ROWS = [
  ['Name', 'Copies', 'Points', 'Action', 'Notes'],
  ['Фонарь, "бумажный"', '3', '5', '', 'a; b, c'],
  ['Haggler', '', '3', 'do: draw, count: 2\ndo: discard, cards: hand', ''],
];
const CARDS = [
  { id: expect.stringMatching(/^card-\w{6}$/), name: 'Фонарь, "бумажный"', copies: 3, points: 5 },
  {
    id: 'haggler',
    name: 'Haggler',
    points: 3,
    action: [
      { do: 'draw', count: 2 },
      { do: 'discard', cards: 'hand' },
    ],
  },
];
const EMPTY = ['', '', '', '', ''];

describe.each([',', ';', '\t', '|'])('a spreadsheet parted by %j', (delimiter) => {
  const saved = (rows, more = {}) => Papa.unparse(rows, { delimiter, ...more });

  it.each([
    ['plain', saved(ROWS, { newline: '\n' })],
    ['with all cells quoted', saved(ROWS, { quotes: true })],
    ['with a byte-order mark', `\ufeff${saved(ROWS)}`],
    ['in UTF-16', Buffer.from(`\ufeff${saved(ROWS)}`, 'utf16le')],
    ['with a line that names the separator', `sep=${delimiter}\r\n${saved(ROWS)}`],
    [
      'with empty rows and columns',
      saved([EMPTY, ROWS[0], EMPTY, ROWS[1], [], ROWS[2], EMPTY].map((row) => ['', ...row, ''])),
    ],
  ])('is read %s', (_how, file) => {
    expect(sheet(file)).toEqual({ deck: { name: 'From the file', cards: CARDS }, faults: [] });
  });

  it('takes its name from a title above the header', () => {
    expect(sheet(saved([['Night market', '', '', '', ''], EMPTY, ...ROWS])).deck).toEqual({
      name: 'Night market',
      cards: CARDS,
    });
  });
});

it('gives every fault at its row and card', () => {
  const { faults } = sheet('name,points,action\nA,many,\n\nB,1,"do: drw"\nC,1,,stray\n');

  expect(faults.map(({ line, card, field }) => [line, card, field])).toEqual([
    [2, 'A', 'points'],
    [4, 'B', 'action[0].do'],
    [5, 'C', null],
  ]);
});

it('says what a sheet without a header needs', () => {
  expect(sheet('Lantern,5\n').faults).toMatchObject([{ detail: expect.stringContaining('name') }]);
});

it('reads the example, which the manual shows', () => {
  const file = readFileSync('examples/decks/market.csv', 'utf8');

  expect(sheet(file).deck.cards).toHaveLength(4);
  expect(readFileSync('docs/decks.md', 'utf8')).toContain(file);
});
