import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { optionsSchema } from '../../domain/match/game-shapes.js';
import { currentRulesets } from '../../domain/rules/catalogue.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { Operation } from '../../infra/http/operation.js';

const rulesetSchema = z
  .object({
    id: z.string(),
    version: z.int().describe('The rules version that new games get.'),
    name: z.string(),
    designers: z.string(),
    summary: z.string(),
    seats: z.object({ min: z.int(), max: z.int() }),
    options: z.looseObject({}).describe('A JSON Schema of the options that a game takes.'),
    defaults: optionsSchema,
    decks: z.array(z.string()).describe('The ids of the decks that ship.'),
    standingOrder: z
      .looseObject({})
      .nullable()
      .describe('A JSON Schema of its standing order, if it has one.'),
  })
  .meta({ id: 'Ruleset' });

const rulesetListSchema = z.object({ items: z.array(rulesetSchema) }).meta({ id: 'RulesetList' });

function jsonSchemaOf(schema: z.ZodType): Record<string, unknown> {
  // A copy has no id, so it is written out in place and not as a reference.
  return z.toJSONSchema(schema.clone(schema.def), { io: 'input' });
}

function describe(ruleset: Ruleset): z.infer<typeof rulesetSchema> {
  const { id, version, name, designers, summary, seats, schemas, decks, orders } = ruleset;
  return {
    id,
    version,
    name,
    designers,
    summary,
    seats,
    options: jsonSchemaOf(schemas.options),
    defaults: schemas.options.parse({}),
    decks: [...(decks?.shipped.keys() ?? [])],
    standingOrder: orders && jsonSchemaOf(orders.schema),
  };
}

@ApiTags('Rulesets')
@Controller('v1/rulesets')
export class RulesetsController {
  private readonly items = [...currentRulesets.values()].map(describe);

  @Get()
  @Operation({
    id: 'listRulesets',
    summary: 'List the games',
    description: 'Each with its seat range and options.',
    access: 'public',
    answers: [{ status: 200, description: 'The rulesets.', schema: rulesetListSchema }],
  })
  list(): z.infer<typeof rulesetListSchema> {
    return { items: this.items };
  }
}
