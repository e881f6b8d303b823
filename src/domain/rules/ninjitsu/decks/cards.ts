import { z } from 'zod';
import { joined, say } from '../../../messages/message.js';
import { messageField } from '../../../messages/shown-message.js';
import type { Speech } from '../../../messages/speech.js';
import { imageField } from '../../schema.js';
import { compileCard } from './compile.js';
import { deckCardSchema, type Deck } from './schema.js';
import { cardName, deckName } from './shipped-names.js';
import { ABILITIES, abilitiesOf } from './text/abilities.js';

const abilitySchema = z
  .object({
    kind: z.enum(ABILITIES).describe('Which ability this is.'),
    text: z.string().describe('What it does. In a trap, "you" is the thief.'),
    ...messageField,
  })
  .meta({ id: 'NinjitsuAbility' });

export const cardSchema = z.object({
  ruleset: z.literal('ninjitsu'),
  ...deckCardSchema.shape,
  copies: z.int().min(1).describe('How many of this card there are.'),
  deck: z.string().describe('The name of the deck that it comes from.'),
  guest: z.boolean().describe("Whether it is a sister game's card."),
  text: z.string().describe('Its points and all its abilities, in words.'),
  ...messageField,
  ...imageField,
  abilities: z.array(abilitySchema).describe('Each ability in words.'),
});

export type CardDefinition = z.infer<typeof cardSchema>;

/** The deck's cards, with text made from their abilities so that the two cannot disagree. */
export function cardDefinitions(deck: Deck, speech: Speech): CardDefinition[] {
  const { guest = false } = deck;
  return deck.cards.map((card) => {
    const [name, abilities] = [cardName(card), abilitiesOf(compileCard(card, guest), guest)];
    const points =
      card.points === undefined ? say('ability.noPoints') : say('ability.points', { points: card.points });
    const text = joined('text.sentences', [
      points,
      ...abilities.map((ability) => say('ability.headed', ability)),
    ]);
    return {
      ruleset: 'ninjitsu',
      ...card,
      name: speech.text(name),
      ...(name !== card.name && card.rank === 'wild' && { rank: speech.text(say('rank.wild')) }),
      copies: card.copies ?? 1,
      deck: speech.text(deckName(deck)),
      guest,
      ...speech.told(text),
      abilities: abilities.map((ability) => ({ kind: ability.kind, ...speech.told(ability.text) })),
    };
  });
}
