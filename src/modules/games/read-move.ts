import { z } from 'zod';
import { catalogue } from '../../domain/rules/catalogue.js';
import { parseInput } from '../../domain/rules/parse-input.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { parsed } from '../../infra/http/validation.js';
import { type MoveRequest, moveRequestFields } from './play.dto.js';

const parsers = new Map<Ruleset, z.ZodType<MoveRequest>>();

/** A type of move that only other games have is well-formed, so that the rules refuse it as illegal. */
function parserFor(ruleset: Ruleset): z.ZodType<MoveRequest> {
  let parser = parsers.get(ruleset);
  if (!parser) {
    const moves = new Map([...catalogue, ruleset].flatMap(({ schemas }) => Object.entries(schemas.moves)));
    const members = [...moves.values()].map(({ shape }) =>
      z.strictObject({ ...shape, ...moveRequestFields }),
    );
    const union = z.discriminatedUnion('type', members as unknown as [z.ZodObject]);
    parsers.set(ruleset, (parser = union as unknown as z.ZodType<MoveRequest>));
  }
  return parser;
}

/** The body of a request as a move in a game of these rules. Throws a `Problem` if it is malformed. */
export function readMove(ruleset: Ruleset, body: unknown): MoveRequest {
  return parsed(parserFor(ruleset), body);
}

/** For when the game is not known: throws a `Problem` if the body is a move of no game at all. */
export function requireSomeMove(body: unknown): void {
  if (catalogue.some((ruleset) => parseInput(parserFor(ruleset), body).success)) return;
  for (const ruleset of catalogue) readMove(ruleset, body);
}
