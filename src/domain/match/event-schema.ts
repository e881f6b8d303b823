import { z } from 'zod';
import { messageField, type ShownMessage } from '../messages/shown-message.js';
import { catalogue } from '../rules/catalogue.js';
import { type Movement, movementSchema } from '../rules/movements.js';
import type { DomainEvent } from '../rules/ruleset.js';
import { actorSchema, type Cause, causeSchema, commandSchema } from './commands.js';
import { type ChainEvent, matchEventSchemas } from './events.js';
import { schemaPrefix } from './game-shapes.js';
import { named, taggedUnion } from './schema-unions.js';
import { hashSchema, idSchema, timeSchema } from './terms.js';

/** An event as one viewer gets it. */
export interface SeenEvent extends DomainEvent {
  readonly seq: number;
  readonly at: string;
  readonly cause?: Pick<Cause, 'by'> | Cause;
  readonly hash: string;
  readonly text: string;
  readonly message?: ShownMessage;
  readonly movements?: readonly Movement[];
}

/** Two games or versions may use one event type, each with data of its own. */
function dataByType(): Map<string, z.ZodObject[]> {
  const sources = [
    { prefix: '', events: matchEventSchemas },
    ...catalogue.map((ruleset) => ({ prefix: schemaPrefix(ruleset), events: ruleset.schemas.events })),
  ];
  const byType = new Map<string, z.ZodObject[]>();
  for (const { prefix, events } of sources) {
    for (const [type, data] of Object.entries<z.ZodObject>(events)) {
      const known = byType.get(type) ?? [];
      if (!known.includes(data)) byType.set(type, [...known, named(`${prefix}${type}Data`, data)]);
    }
  }
  return byType;
}

function members(suffix: string, fields: z.ZodRawShape): z.ZodObject[] {
  return [...dataByType()].map(([type, variants]) =>
    z
      .object({
        seq: z.int().min(1),
        at: timeSchema,
        type: z.literal(type),
        data: variants.length > 1 ? z.union(variants) : (variants[0] ?? z.never()),
        hash: hashSchema,
        ...fields,
      })
      .meta({ id: `${type}${suffix}` }),
  );
}

const seenCauseSchema = z
  .object({ by: actorSchema, playerId: idSchema.optional(), command: commandSchema.optional() })
  .meta({
    id: 'SeenCause',
    description: 'On the first event of a command. Only `by`, except with `as=all`.',
  });

export const seenEventSchema = taggedUnion<SeenEvent>(
  'GameEvent',
  'type',
  members('Event', {
    cause: seenCauseSchema.optional(),
    text: z.string().describe('It, in a sentence.'),
    ...messageField,
    movements: z.array(movementSchema).optional().describe('Where cards went, if that was asked for.'),
  }),
  'Something that happened, with the fields that the viewer may not see left out.',
);

export const chainEventSchema = taggedUnion<ChainEvent>(
  'RecordedEvent',
  'type',
  members('RecordedEvent', { cause: named('Cause', causeSchema).optional() }),
  'An event in full, as the hash chain covers it.',
);
