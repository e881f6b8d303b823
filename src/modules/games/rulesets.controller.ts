import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { optionsSchema } from '../../domain/match/game-shapes.js';
import { lowestMatchVersion } from '../../domain/match/versions.js';
import { messageField } from '../../domain/messages/shown-message.js';
import type { Speech } from '../../domain/messages/speech.js';
import { rulesetVersions } from '../../domain/rules/catalogue.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { Operation } from '../../infra/http/operation.js';
import { CurrentSpeech } from '../../infra/http/speech.js';

const rulesetVersionSchema = z
  .object({
    version: z.int(),
    minMatchVersion: z.int().describe('The lowest match version that it can be played on.'),
    seats: z.object({ min: z.int(), max: z.int() }),
    options: z.looseObject({}).describe('A JSON Schema of the options that a game takes.'),
    defaults: optionsSchema,
    decks: z.array(z.string()).describe('The ids of the decks that ship.'),
    standingOrder: z
      .looseObject({})
      .nullable()
      .describe('A JSON Schema of its standing order, if it has one.'),
  })
  .meta({ id: 'RulesetVersion' });

const rulesetSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    designers: z.string(),
    summary: z.string(),
    ...messageField,
    ...rulesetVersionSchema.shape,
    version: z.int().describe('The rules version that a game gets unless its terms need a later one.'),
    versions: z.array(rulesetVersionSchema).describe('Every version, oldest first.'),
  })
  .meta({ id: 'Ruleset' });

const rulesetListSchema = z.object({ items: z.array(rulesetSchema) }).meta({ id: 'RulesetList' });

function jsonSchemaOf(schema: z.ZodType): Record<string, unknown> {
  // A copy has no id, so it is written out in place and not as a reference.
  return z.toJSONSchema(schema.clone(schema.def), { io: 'input' });
}

function describeVersion(ruleset: Ruleset): z.infer<typeof rulesetVersionSchema> {
  const { version, seats, schemas, decks, orders } = ruleset;
  return {
    version,
    minMatchVersion: lowestMatchVersion(ruleset),
    seats,
    options: jsonSchemaOf(schemas.options),
    defaults: schemas.options.parse({}),
    decks: [...(decks?.shipped.keys() ?? [])],
    standingOrder: orders && jsonSchemaOf(orders.schema),
  };
}

type Listed = z.infer<typeof rulesetSchema>;

/** The schemas are costly to write, so they are made once for all readers. */
function describeGame(versions: readonly [Ruleset, ...Ruleset[]]): (speech: Speech) => Listed {
  const { id, name, designers, summary } = versions[0];
  const described = { ...describeVersion(versions[0]), versions: versions.map(describeVersion) };
  return (speech) => ({
    id,
    name: speech.text(name),
    designers,
    summary: speech.text(summary),
    message: speech.message(summary),
    ...described,
  });
}

@ApiTags('Rulesets')
@Controller('v1/rulesets')
export class RulesetsController {
  private readonly games = [...rulesetVersions.values()].map(describeGame);

  @Get()
  @Operation({
    id: 'listRulesets',
    summary: 'List the games',
    description: 'Each with its seat range, options and versions.',
    access: 'public',
    answers: [{ status: 200, description: 'The rulesets.', schema: rulesetListSchema }],
  })
  list(@CurrentSpeech() speech: Speech): z.infer<typeof rulesetListSchema> {
    return { items: this.games.map((describe) => describe(speech)) };
  }
}
