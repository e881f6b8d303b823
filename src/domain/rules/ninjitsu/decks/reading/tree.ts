import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type ErrorCode,
  type ParsedNode,
} from 'yaml';
import { type Message, say, sentences } from '../../../../messages/message.js';
import { Unreadable } from './unreadable.js';

/** A deck is 17 levels deep at most. */
const MAX_DEPTH = 24;
/** More than a deck at every limit has. */
const MAX_VALUES = 100_000;
/** A long text counts as several values. Otherwise, aliases of it would be a way round the limit. */
const LONG_WORD = 32;
const MAX_SYNTAX_ERRORS = 20;
const STANDARD_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null)$/;

/** Scalars stay text as typed, since only the field can tell whether `05` or `no` is a name. */
export interface Word {
  readonly kind: 'word';
  readonly line: number;
  readonly text: string;
  readonly quoted: boolean;
  readonly comment: string;
  /** What YAML took for a tag or an anchor, and left out of the text. */
  swallowed?: string;
}

export interface Entry {
  readonly key: string;
  readonly line: number;
  readonly value: Tree;
}

export type Tree =
  | Word
  | { readonly kind: 'list'; readonly line: number; readonly items: readonly Tree[] }
  | { readonly kind: 'fields'; readonly line: number; readonly entries: readonly Entry[] };

const QUOTE_IT = say('deck.hint.quotes');
const HINTS: Partial<Record<ErrorCode, Message>> = {
  BLOCK_AS_IMPLICIT_KEY: sentences(say('deck.hint.indentation'), QUOTE_IT),
  BAD_SCALAR_START: QUOTE_IT,
  TAB_AS_INDENT: say('deck.hint.spaces'),
  MULTILINE_IMPLICIT_KEY: say('deck.hint.colon'),
  BLOCK_IN_FLOW: say('deck.hint.bracket'),
};

/** Parses token by token, to stop at once where the file is too deep or has too many values. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_DEPTH) {
      throw new Unreadable(say('deck.tooDeep'), lines.linePos(parser.offset).line);
    }
  }
  yield* parser.end();
}

class TreeBuilder {
  private readonly anchors = new Map<string, { tree: Tree; values: number }>();
  /** Counts an alias as all that it stands for. The tree shares it, so nothing is ever expanded. */
  private values = 0;

  /** The anchors on words that no alias has used. Such an `&` was more likely typed as part of the text. */
  private readonly idle = new Map<string, Word>();

  constructor(
    private readonly lines: LineCounter,
    private readonly allowsAliases: boolean,
  ) {}

  finish(): void {
    for (const [anchor, word] of this.idle) word.swallowed = `&${anchor}`;
  }

  build(node: ParsedNode | null, fallbackLine: number): Tree {
    if (node === null) return { kind: 'word', line: fallbackLine, text: '', quoted: false, comment: '' };
    const { line } = this.lines.linePos(node.range[0]);
    if (isAlias(node)) {
      const anchor = this.allowsAliases && this.anchors.get(node.source);
      this.idle.delete(node.source);
      if (!anchor) throw new Unreadable(say('deck.noAnchor'), line);
      this.count(anchor.values, line, true);
      return anchor.tree;
    }
    const before = this.values;
    this.count(1 + (isScalar(node) ? Math.floor(node.source.length / LONG_WORD) : 0), line, false);
    const tree = this.convert(node, line);
    if (tree.kind === 'word' && node.anchor !== undefined) this.idle.set(node.anchor, tree);
    if (tree.kind === 'word' && node.tag !== undefined && !STANDARD_TAG.test(node.tag))
      tree.swallowed = node.tag.replace('tag:yaml.org,2002:', '!!');
    if (node.anchor !== undefined) this.anchors.set(node.anchor, { tree, values: this.values - before });
    return tree;
  }

  private convert(node: Exclude<ParsedNode, { source: string; resolve: unknown }>, line: number): Tree {
    if (isScalar(node)) {
      return {
        kind: 'word',
        line,
        text: node.source,
        quoted: node.type !== 'PLAIN',
        comment: node.comment ?? '',
      };
    }
    if (!isMap(node)) return { kind: 'list', line, items: node.items.map((item) => this.build(item, line)) };
    const entries = node.items.map((pair): Entry => {
      const key = this.build(pair.key, line);
      if (key.kind !== 'word') throw new Unreadable(say('deck.fieldName'), key.line);
      return { key: key.text, line: key.line, value: this.build(pair.value, key.line) };
    });
    return { kind: 'fields', line, entries: merged(entries) };
  }

  private count(values: number, line: number, byAliases: boolean): void {
    this.values += values;
    if (this.values > MAX_VALUES) {
      throw new Unreadable(say('deck.tooManyValues', { byAliases, max: MAX_VALUES }), line);
    }
  }
}

/** YAML's `<<: *card` brings in another card's fields, but for those given here. */
function merged(entries: readonly Entry[]): Entry[] {
  const result = entries.filter(({ key }) => key !== '<<');
  const given = new Set(result.map(({ key }) => key));
  for (const { key, value, line } of entries) {
    if (key !== '<<') continue;
    for (const source of value.kind === 'list' ? value.items : [value]) {
      if (source.kind !== 'fields') throw new Unreadable(say('deck.merge'), line);
      for (const entry of source.entries) {
        if (!given.has(entry.key)) result.push(entry);
        given.add(entry.key);
      }
    }
  }
  return result;
}

export function isEmpty(tree: Tree): boolean {
  return tree.kind === 'word' && !tree.quoted && !tree.swallowed && /^(?:|~|null)$/i.test(tree.text);
}

/** Reads YAML, and so JSON. Gives the tree, or the errors of syntax that stand in its way. */
export function treeOf(text: string, { allowsAliases = true } = {}): Tree | Unreadable[] {
  const lines = new LineCounter();
  const builder = new TreeBuilder(lines, allowsAliases);
  let found: Tree | null = null;
  for (const { errors, contents } of new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(
    tokensOf(text, lines),
    true,
  )) {
    if (errors.length > 0) {
      // A tab makes nonsense of the lines around it, so it is the only cause worth telling.
      const tabs = errors.filter(({ code }) => code === 'TAB_AS_INDENT');
      return (tabs.length > 0 ? tabs : errors).slice(0, MAX_SYNTAX_ERRORS).map(({ code, message, pos }) => {
        const detail = sentences(say('deck.syntax', { cause: message.slice(0, 200) }), HINTS[code]);
        return new Unreadable(detail, lines.linePos(pos[0]).line);
      });
    }
    const tree = builder.build(contents, 1);
    if (isEmpty(tree)) continue;
    if (found !== null) throw new Unreadable(say('deck.secondDocument'), tree.line);
    found = tree;
  }
  if (found === null) throw new Unreadable(say('deck.emptyFile'));
  builder.finish();
  return found;
}
