import { z } from 'zod';
import { cardSchema } from '../../domain/decks/language.js';
import { TextField } from '../../infra/http/fields.js';
import { pageSchema, PageSizeQuery } from '../../infra/http/page.js';

export const MAX_DECKS_PER_PLAYER = 100;

const summarySchema = z
  .object({
    id: z.string().describe('What a game names in `options.decks`: a word for a shipped deck, else a UUID.'),
    name: z.string(),
    guest: z.boolean().describe('Whether these are a sister game’s cards.'),
    size: z.int().describe('How many cards, copies included.'),
    shipped: z.boolean().describe('Whether it comes with the server.'),
    createdAt: z.iso.datetime().nullable().describe('When it was uploaded; null for a shipped deck.'),
  })
  .meta({ id: 'DeckSummary' });

export const deckAnswerSchema = summarySchema
  .extend({ cards: z.array(cardSchema).describe('Each with text made from its abilities.') })
  .meta({ id: 'Deck' });

export const deckPageSchema = pageSchema('DeckPage', summarySchema);

export const jsonSchemaSchema = z
  .looseObject({})
  .meta({ id: 'JsonSchema', description: 'A JSON Schema, draft 7.' });

export type DeckSummary = z.infer<typeof summarySchema>;
export type DeckAnswer = z.infer<typeof deckAnswerSchema>;

export class DecksQuery extends PageSizeQuery {
  @TextField({ description: 'The `next` of the page before.', min: 1, max: 64, optional: true })
  after?: string;
}
