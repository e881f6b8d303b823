import { z } from 'zod';
import { deckCardSchema, deckShape } from './schema.js';
import { rank } from './vocabulary.js';

/** For editors, in the draft that they all know. It has the fields; `refusals` has what they must not do together. */
export function deckJsonSchema(): object {
  const file = deckShape
    .extend({ $schema: z.string().optional().describe('Where this schema is. It is no part of the deck.') })
    .meta({ title: 'Ninjitsu deck', description: 'A set of cards for Ninjitsu on Makimono.' });
  return z.toJSONSchema(file, {
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      // A rank is mostly typed without quotes.
      if (zodSchema === rank) Object.assign(jsonSchema, { type: ['string', 'integer'] });
      if (zodSchema === deckCardSchema) jsonSchema.required = ['name'];
    },
  });
}
