import { say, sentences } from '../../../../messages/message.js';
import { pointerTo } from '../../../faults.js';
import type { Fault } from '../../../ruleset.js';
import { isFields, refusals, type Path } from '../refusals.js';
import { deckShape, type Deck } from '../schema.js';
import { explain } from './explain.js';
import { Interpreter, type Finding } from './interpret.js';
import { isJson, withoutNulls } from './json-nulls.js';
import { printable } from './spelling.js';
import { textOf } from './text.js';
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
  lines: Interpreter['lines'],
): DeckFault {
  const [, index] = path;
  const inCard = typeof index === 'number';
  const field = (inCard ? path.slice(2) : path).map((key) =>
    typeof key === 'number' ? `[${key}]` : `.${key}`,
  );
  return {
    pointer: pointerTo(path),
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

function check(tree: Tree): DeckReading {
  const interpreter = new Interpreter();
  const data = interpreter.read(withoutSchemaNote(tree), deckShape, []);
  const shaped = deckShape.safeParse(data, { reportInput: true });
  const findings = withoutEchoes(
    interpreter.findings,
    shaped.error?.issues.map(explain) ?? [],
    refusals(data),
  );
  if (shaped.success && findings.length === 0) return { deck: shaped.data, faults: [] };

  const faults = findings
    .map((finding) => deckFault(finding, data, interpreter.lines))
    .sort((a, b) => a.line - b.line);
  const [next] = faults.splice(MAX_FAULTS);
  if (next)
    faults.push(
      fileFault(new Unreadable(say('deck.moreFaults', { count: findings.length - MAX_FAULTS }), next.line)),
    );
  return { deck: null, faults };
}

/** Reads a deck file in JSON or YAML, as people type and save it. Gives the deck, or all its faults by line. */
export function deckIn(bytes: Uint8Array): DeckReading {
  try {
    const text = textOf(bytes);
    const tree = treeOf(text);
    if (Array.isArray(tree)) return { deck: null, faults: tree.map(fileFault) };
    return check(isJson(text) ? withoutNulls(tree) : tree);
  } catch (error) {
    if (error instanceof Unreadable) return { deck: null, faults: [fileFault(error)] };
    throw error;
  }
}
