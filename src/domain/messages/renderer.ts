import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { formattersOf } from './formatters.js';
import { isolatedIn } from './isolate.js';
import { type Language, LANGUAGE_FACTS, type LanguageFacts } from './languages.js';
import type { ShownMessage, ShownPart } from './shown-message.js';
import type { Speech, Told } from './speech.js';
import type { Catalogue, Choice, Message, Parameter, Text } from './text.js';

type Elements = ReturnType<IntlMessageFormat['getAst']>;

interface Compiled {
  readonly format: IntlMessageFormat;
  /** The parameters that stand in it as words. A string in any other only chooses a form. */
  readonly words: ReadonlySet<string>;
  text?: string;
}

function wordsIn(elements: Elements): string[] {
  return elements.flatMap((element) => {
    if ('options' in element) return Object.values(element.options).flatMap(({ value }) => wordsIn(value));
    if ('children' in element) return wordsIn(element.children);
    // The parser's number for a plain argument. Its package is not loaded for that alone.
    return (element.type as number) === 1 && 'value' in element ? [element.value] : [];
  });
}

function isList(value: Parameter): value is readonly Text[] {
  return Array.isArray(value);
}

/** Turns messages into one language's text. Nothing else does. */
export class Renderer implements Speech {
  private readonly facts: LanguageFacts;
  private readonly formatters: Formatters;
  private readonly compiled = new Map<string, Compiled>();
  private readonly constants = new WeakMap<Message, string>();
  private lists: Intl.ListFormat | undefined;
  private moments: Intl.DateTimeFormat | undefined;

  constructor(
    readonly language: Language,
    readonly catalogue: Catalogue,
    readonly showsMessages = false,
  ) {
    this.facts = LANGUAGE_FACTS[language];
    this.formatters = formattersOf(language);
  }

  text(text: Text): string {
    if (typeof text === 'string') return text;
    if (!text.params) return (this.compile(text.key).text ??= this.render(text));
    if (!text.isConstant) return this.render(text);
    let known = this.constants.get(text);
    if (known === undefined) this.constants.set(text, (known = this.render(text)));
    return known;
  }

  message(text: Text): ShownMessage | undefined {
    if (!this.showsMessages || typeof text === 'string') return undefined;
    const parts = Object.entries(text.params ?? {}).flatMap(([name, value]): [string, ShownPart[]][] => {
      if (typeof value !== 'object' || value instanceof Date) return [];
      return [[name, (isList(value) ? value : [value]).map((part) => this.told(part))]];
    });
    const shown = { key: text.key, params: this.valuesOf(text) };
    return parts.length > 0 ? { ...shown, parts: Object.fromEntries(parts) } : shown;
  }

  told(text: Text): Told {
    const message = this.message(text);
    return message ? { text: this.text(text), message } : { text: this.text(text) };
  }

  /** For a message with tags, which a page turns into elements. */
  pieces<Piece>(
    message: Message,
    tags: Record<string, (inner: (string | Piece)[]) => Piece>,
  ): (string | Piece)[] {
    return [
      this.compile(message.key).format.format<Piece>({ ...this.valuesOf(message), ...tags }),
    ].flat() as (string | Piece)[];
  }

  private render(message: Message): string {
    return this.compile(message.key).format.format(this.valuesOf(message)) as string;
  }

  private compile(key: string): Compiled {
    let compiled = this.compiled.get(key);
    if (!compiled) {
      const source = this.catalogue[key];
      if (source === undefined) throw new Error(`The catalogue of ${this.language} lacks ${key}.`);
      const format = new IntlMessageFormat(source, this.language, undefined, { formatters: this.formatters });
      this.compiled.set(key, (compiled = { format, words: new Set(wordsIn(format.getAst())) }));
    }
    return compiled;
  }

  private valuesOf({ key, params }: Message): Record<string, Choice> {
    const { words } = this.compile(key);
    const values: Record<string, Choice> = {};
    for (const name in params) {
      const value = params[name] as Parameter;
      values[name] =
        typeof value === 'object' || (typeof value === 'string' && words.has(name))
          ? this.inSentence(value)
          : value;
    }
    return values;
  }

  private inSentence(value: Text | readonly Text[] | Date): string {
    const { language, facts } = this;
    if (typeof value === 'string') return isolatedIn(facts.direction, value);
    if (value instanceof Date) {
      const style = {
        dateStyle: facts.moments ? 'short' : 'long',
        timeStyle: 'short',
        timeZone: 'UTC',
      } as const;
      return (this.moments ??= new Intl.DateTimeFormat(facts.moments ?? language, style)).format(value);
    }
    if (!isList(value)) return this.text(value);
    return (this.lists ??= new Intl.ListFormat(facts.lists ?? language)).format(
      value.map((item) => this.inSentence(item)),
    );
  }
}
