import { z } from 'zod';
import { isObject, sameJson } from '../json.js';
import { type Cause, causeSchemaFor } from '../match/commands.js';
import { pointerTo } from '../rules/faults.js';
import type { Ruleset } from '../rules/ruleset.js';

export type CauseParser = Pick<z.ZodType<Cause>, 'safeParse'>;

const parsers = new Map<Ruleset, CauseParser>();

/** The ruleset's own copies of these decks, if it ships them all. They need no checking, and are compiled already. */
function asShipped({ decks }: Ruleset, given: unknown): object[] | null {
  if (!Array.isArray(given) || given.length > (decks?.shipped.size ?? 0)) return null;
  const shipped = [...(decks?.shipped.values() ?? [])];
  const found = given.flatMap((deck) => shipped.find((own) => sameJson(own, deck)) ?? []);
  return found.length === given.length ? found : null;
}

/** Compiling writes a schema out at each place where it is used, which for a deck's steps would take minutes. */
function compiledButForDecks(ruleset: Ruleset): CauseParser {
  const [whole, quick] = [causeSchemaFor(ruleset), z.compile(causeSchemaFor({ ...ruleset, decks: null }))];
  return {
    safeParse(cause, params) {
      if (!isObject(cause) || !isObject(cause.command) || !('terms' in cause.command))
        return quick.safeParse(cause, params);
      const { terms } = cause.command;
      const decks = isObject(terms) && asShipped(ruleset, terms.decks);
      const rest =
        decks && quick.safeParse({ ...cause, command: { ...cause.command, terms: { ...terms, decks: [] } } });
      if (!rest || !rest.success || !('terms' in rest.data.command)) return whole.safeParse(cause, params);
      const command = { ...rest.data.command, terms: { ...rest.data.command.terms, decks } };
      return { success: true, data: { ...rest.data, command } };
    },
  };
}

/** Compiled at first use, unless a page has told Zod not to make code. */
export function causeParserFor(ruleset: Ruleset): CauseParser {
  let parser = parsers.get(ruleset);
  if (!parser) {
    parser = z.config().jitless ? causeSchemaFor(ruleset) : compiledButForDecks(ruleset);
    parsers.set(ruleset, parser);
  }
  return parser;
}

/** The path of the field or word that is not known, if that is what the issue is about. */
function unknownWordAt(issue: z.core.$ZodIssue, cause: unknown): PropertyKey[] | undefined {
  if (issue.code === 'unrecognized_keys') return [...issue.path, ...issue.keys.slice(0, 1)];
  const isChoice = issue.code === 'invalid_value' || issue.code === 'invalid_union';
  const value = issue.path.reduce(
    (here, key) => (here as Record<PropertyKey, unknown> | undefined)?.[key],
    cause,
  );
  return isChoice && typeof value === 'string' ? issue.path : undefined;
}

/**
 * Where the terms of a game use a field or a word that this release does not know, such as a deck's
 * verb. It is undefined if they have any other fault, since no later release would explain that.
 */
export function unknownTermAt({ issues }: z.ZodError, cause: unknown): string | undefined {
  const paths = issues.map((issue) => unknownWordAt(issue, cause));
  const allInTerms = paths.every((path) => path && path.length > 2 && path[1] === 'terms');
  return allInTerms ? pointerTo(paths[0]?.slice(2) ?? []) : undefined;
}
