import { say, sentences } from '../../../../messages/message.js';
import { pointerTo } from '../../../faults.js';
import type { Fault } from '../../../ruleset.js';
import { MAX_CARDS, MAX_NAME_LENGTH } from '../../limits.js';
import { isFields, type Path } from '../checks/fields.js';
import { refusals } from '../refusals.js';
import { deckCardSchema, deckShape, type Deck, type DeckCard } from '../schema.js';
import { explain } from './explain.js';
import { withIds } from './ids.js';
import { Interpreter, type Finding } from './interpret.js';
import { isJson, withoutNulls } from './json-nulls.js';
import { type CellFault, sheetOf } from './sheet.js';
import { printable } from './spelling.js';
import { textOf, withoutJsonComments } from './text.js';
import { treeOf, type Tree } from './tree.js';
import { Unreadable } from './unreadable.js';

const MAX_FAULTS = 400;

export interface DeckFault extends Fault {
  readonly line: number;
  /** The card's id, or else its name or its number in the list. */
  readonly card: string | null;
  /** Within the card, if there is one, such as `trap[1].of`. */
  readonly field: string | null;
  /** The word that was probably meant. `detail` names it too. */
  readonly suggestion: string | null;
}

export type DeckReading = { deck: Deck; faults: [] } | { deck: null; faults: DeckFault[] };

/** A card as it was typed, for an editor to show beside its faults. */
export interface CardDraft {
  readonly line: number;
  readonly name: string;
  /** Null if it has faults. */
  readonly card: DeckCard | null;
}

export interface DeckDraft {
  readonly reading: DeckReading;
  readonly isGuest: boolean;
  readonly cards: () => CardDraft[];
}

function fileFault({ detail, line }: Unreadable): DeckFault {
  return { pointer: '', line, card: null, field: null, detail, suggestion: null };
}

function lineOf(lines: ReadonlyMap<string, number>, path: Path): number {
  return lines.get(pointerTo(path)) ?? (path.length === 0 ? 1 : lineOf(lines, path.slice(0, -1)));
}

function cardName(data: unknown, index: number): string {
  const card: unknown = isFields(data) && Array.isArray(data.cards) ? data.cards[index] : null;
  const name = isFields(card) ? (card.id ?? card.name) : null;
  return typeof name === 'string' && name !== '' ? printable(name) : `#${index + 1}`;
}

function deckFault(
  { path, line, message, suggestion }: Finding,
  data: unknown,
  { lines, guesses }: Interpreter,
): DeckFault {
  const typed = path.map((key, depth) => guesses.get(pointerTo(path.slice(0, depth + 1))) ?? key);
  const [, index] = path;
  const inCard = typeof index === 'number';
  const field = (inCard ? typed.slice(2) : typed).map((key) =>
    typeof key === 'number' ? `[${key}]` : `.${key}`,
  );
  return {
    pointer: pointerTo(typed),
    line: line ?? lineOf(lines, path),
    card: inCard ? cardName(data, index) : null,
    field: field.length === 0 ? null : field.join('').slice(1),
    detail: suggestion === undefined ? message : sentences(message, say('deck.suggestion', { suggestion })),
    suggestion: suggestion ?? null,
  };
}

/** Once a field is found wrong, later checks of it would only say the same in other words. */
function withoutEchoes(...stages: (readonly Finding[])[]): Finding[] {
  return stages.reduce<Finding[]>((found, stage) => {
    const faulty = new Set(found.map(({ path }) => pointerTo(path)));
    return [...found, ...stage.filter(({ path }) => !faulty.has(pointerTo(path)))];
  }, []);
}

/** `$schema` is a note to the editor. */
function withoutSchemaNote(tree: Tree): Tree {
  return tree.kind === 'fields'
    ? { ...tree, entries: tree.entries.filter(({ key }) => key !== '$schema') }
    : tree;
}

function cardDrafts(data: unknown, findings: readonly Finding[], { lines }: Interpreter): CardDraft[] {
  const faulty = new Set(findings.map(({ path }) => path[1]));
  const cards: unknown[] = isFields(data) && Array.isArray(data.cards) ? data.cards : [];
  return cards.slice(0, MAX_CARDS).map((card, index) => ({
    line: lineOf(lines, ['cards', index]),
    name: isFields(card) && typeof card.name === 'string' ? printable(card.name) : cardName(data, index),
    card: faulty.has(index) ? null : (deckCardSchema.safeParse(card).data ?? null),
  }));
}

function unread(...causes: Unreadable[]): DeckDraft {
  return { reading: { deck: null, faults: causes.map(fileFault) }, isGuest: false, cards: () => [] };
}

function check(tree: Tree, cellFaults: readonly CellFault[] = []): DeckDraft {
  const interpreter = new Interpreter();
  const typed = interpreter.read(withoutSchemaNote(tree), deckShape, []);
  const data = withIds(typed);
  const shaped = deckShape.safeParse(data, { reportInput: true });
  const isTyped = ({ path }: Finding): boolean => !interpreter.guesses.has(pointerTo(path));
  const findings = withoutEchoes(
    cellFaults.map(({ path, fault }) => ({ path, line: fault.line, message: fault.detail })),
    interpreter.findings.filter(isTyped),
    shaped.error?.issues.flatMap((issue) => explain(issue)).filter(isTyped) ?? [],
    refusals(data).filter(isTyped),
  );
  const draft = {
    isGuest: isFields(data) && data.guest === true,
    cards: () => cardDrafts(data, findings, interpreter),
  };
  if (shaped.success && findings.length === 0)
    return { ...draft, reading: { deck: shaped.data, faults: [] } };

  const faults = findings
    .map((finding) => deckFault(finding, typed, interpreter))
    .sort((a, b) => a.line - b.line);
  const [next] = faults.splice(MAX_FAULTS);
  if (next)
    faults.push(
      fileFault(new Unreadable(say('deck.moreFaults', { count: findings.length - MAX_FAULTS }), next.line)),
    );
  return { ...draft, reading: { deck: null, faults } };
}

/** What a file's name or media type says of it. */
export interface DeckFile {
  readonly isSheet?: boolean;
  /** For a spreadsheet without a title. */
  readonly name?: string;
}

export function deckFileCalled(fileName: string): DeckFile {
  const [, name = '', ending = ''] = /([^/\\]*?)(\.[^./\\]*)?$/.exec(fileName) ?? [];
  return { isSheet: /^\.[ct]sv$/i.test(ending), name: name.slice(0, MAX_NAME_LENGTH) || undefined };
}

export function draftIn(bytes: Uint8Array, { isSheet = false, name = 'Deck' }: DeckFile = {}): DeckDraft {
  try {
    if (isSheet) {
      const { tree, faults } = sheetOf(textOf(bytes), name);
      return check(tree, faults);
    }
    const text = withoutJsonComments(textOf(bytes));
    const tree = treeOf(text);
    if (Array.isArray(tree)) return unread(...tree);
    return check(isJson(text) ? withoutNulls(tree) : tree);
  } catch (error) {
    if (error instanceof Unreadable) return unread(error);
    throw error;
  }
}

/** Reads a deck file in JSON, YAML or CSV, as people type and save it. Gives the deck, or all its faults by line. */
export function deckIn(bytes: Uint8Array, file?: DeckFile): DeckReading {
  return draftIn(bytes, file).reading;
}
