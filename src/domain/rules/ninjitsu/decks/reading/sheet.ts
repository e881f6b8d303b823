import Papa from 'papaparse';
import { say } from '../../../../messages/message.js';
import { MAX_CARDS } from '../../limits.js';
import { deckCardSchema, WITH_EFFECTS, WITH_STEPS } from '../schema.js';
import { booleanIn } from './scalars.js';
import { keywordFor, printable } from './spelling.js';
import { type Entry, type Tree, treeOf, type Word } from './tree.js';
import { Unreadable } from './unreadable.js';

const SEPARATORS = [',', ';', '\t', '|'];
const COLUMNS = [...Object.keys(deckCardSchema.shape), 'guest'];
const LISTS = [...WITH_STEPS, ...WITH_EFFECTS];
const OBJECTS = ['key', 'playIf', 'treasureIf', 'reaction', 'attach'];
/** For what the owner keeps beside the cards, such as their printed text. */
const OWN_COLUMN = /^(?:#|(?:notes?|comments?|text)$)/i;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly isBroken: boolean;
}

/** A fault in one cell, or in one line of it. */
export interface CellFault {
  readonly path: readonly (string | number)[];
  readonly fault: Unreadable;
}

const word = (text: string, line: number): Word => ({ kind: 'word', line, text, quoted: true, comment: '' });

/** The rows that have anything in them. */
function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let [line, start] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const cells = data.map((cell) => cell.trim());
      if (cells.some((cell) => cell !== '')) rows.push({ line, cells, isBroken: errors.length > 0 });
      line += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return rows;
}

const columnsIn = ({ cells }: Row): number =>
  cells.some((cell) => keywordFor(cell, ['name']))
    ? cells.filter((cell) => keywordFor(cell, COLUMNS)).length
    : 0;

/** The header is the first row with a column `name`, and the separator is the one that gives it most columns. */
function tableIn(text: string): { above: Row[]; header: Row; rows: Row[] } {
  const tables = SEPARATORS.flatMap((separator) => {
    const rows = rowsOf(text, separator);
    const index = rows.findIndex((row) => columnsIn(row) > 0);
    const header = rows[index];
    return header ? [{ above: rows.slice(0, index), header, rows: rows.slice(index + 1) }] : [];
  });
  const [best] = tables.sort(
    (a, b) => columnsIn(b.header) - columnsIn(a.header) || b.header.cells.length - a.header.cells.length,
  );
  if (!best) throw new Unreadable(say('deck.sheet.noHeader', { columns: COLUMNS.join(', ') }));
  return best;
}

function onLine(tree: Tree, line: number): Tree {
  if (tree.kind === 'word') return { ...tree, line };
  if (tree.kind === 'list') return { ...tree, line, items: tree.items.map((item) => onLine(item, line)) };
  return {
    ...tree,
    line,
    entries: tree.entries.map(({ key, value }) => ({ key, line, value: onLine(value, line) })),
  };
}

/** A cell holds YAML, or else a step or an effect on each line, or between semicolons, with or without braces. */
function yamlIn(cell: string, isList: boolean): string {
  // Spreadsheets curl the quotes that are typed.
  const text = cell.replace(/[“”„]/g, '"');
  if (/^(?:\[|-\s)/.test(text)) return text;
  if (!isList) return text.startsWith('{') ? text : `{ ${text.replace(/[\n;]/g, ', ')} }`;
  if (text.startsWith('{')) return `[ ${text.replace(/\}\s*[\n;]\s*\{/g, '}, {')} ]`;
  const items = text.split(/[\n;]/).filter((item) => item.trim() !== '');
  return `[ ${items.map((item) => `{ ${item} }`).join(', ')} ]`;
}

function valueIn(cell: string, column: string | undefined, line: number): Tree | Unreadable {
  if (column === 'tags') {
    const tags = cell
      .replace(/^\[|\]$/g, '')
      .split(/[,;\n،]/)
      .filter((tag) => tag.trim() !== '');
    return { kind: 'list', line, items: tags.map((tag) => word(tag, line)) };
  }
  if (column?.endsWith('If') && !cell.includes(':')) return word(cell, line);
  if (column === undefined || ![...LISTS, ...OBJECTS].includes(column)) return word(cell, line);
  try {
    // An alias could make each cell as large as a whole file may be.
    const tree = treeOf(yamlIn(cell, LISTS.includes(column)), { allowsAliases: false });
    return Array.isArray(tree) ? new Unreadable(say('deck.sheet.cell'), line) : onLine(tree, line);
  } catch (error) {
    if (error instanceof Unreadable) return new Unreadable(error.detail, line);
    throw error;
  }
}

class SheetReader {
  readonly faults: CellFault[] = [];
  readonly guest: Entry[] = [];

  constructor(private readonly header: Row) {}

  card({ line, cells, isBroken }: Row, index: number): Tree {
    const refuse = (fault: Unreadable, ...path: string[]): void =>
      void this.faults.push({ path: ['cards', index, ...path], fault });
    if (isBroken) refuse(new Unreadable(say('deck.sheet.quotes'), line));
    const entries = cells.flatMap((cell, place): Entry[] => {
      const key = this.header.cells[place] ?? '';
      const column = keywordFor(key, COLUMNS);
      if (cell === '' || OWN_COLUMN.test(key)) return [];
      const value =
        key === ''
          ? new Unreadable(say('deck.sheet.noColumn', { text: printable(cell) }), line)
          : valueIn(cell, column, line);
      if (value instanceof Unreadable) refuse(value, ...(column ? [column] : []));
      else if (column !== 'guest') return [{ key, line, value }];
      else if (
        !this.guest.some(
          (given) => given.value.kind === 'word' && booleanIn(given.value.text) === booleanIn(cell),
        )
      )
        this.guest.push({ key: column, line, value });
      return [];
    });
    return { kind: 'fields', line, entries };
  }
}

/** Reads a spreadsheet with a card in each row. A title above its header names the deck. */
export function sheetOf(text: string, fallbackName: string): { tree: Tree; faults: CellFault[] } {
  // Excel reads and writes a first line that names the separator.
  const { above, header, rows } = tableIn(text.replace(/^"?sep=."?[,;]*$/im, ''));
  const reader = new SheetReader(header);
  const cards = rows.slice(0, MAX_CARDS + 1).map((row, index) => reader.card(row, index));
  const [title] = above;
  const name = title?.cells.filter((cell) => cell !== '').join(', ') ?? fallbackName;
  const entries: Entry[] = [
    { key: 'name', line: title?.line ?? 1, value: word(name, title?.line ?? 1) },
    ...reader.guest,
    { key: 'cards', line: header.line, value: { kind: 'list', line: header.line, items: cards } },
  ];
  return { tree: { kind: 'fields', line: 1, entries }, faults: reader.faults };
}
