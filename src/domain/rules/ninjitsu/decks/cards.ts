import { z } from 'zod';
import { joined, say, type Text } from '../../../messages/message.js';
import { messageField } from '../../../messages/shown-message.js';
import type { Speech } from '../../../messages/speech.js';
import { imageField } from '../../schema.js';
import { compileCard, type Card } from './compile.js';
import { deckCardSchema, type Deck, type Key, type Ongoing, type Per } from './schema.js';
import { cardName, deckName } from './shipped-names.js';
import { stepText } from './step-text.js';

const ABILITIES = ['action', 'trap', 'key', 'chest', 'permanent'] as const;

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

const eachOf = (per: Per): Text => say('ability.each', { per: per.replace(/^your-/, '') });

function keyText({ base, plus, per }: Key): Text {
  return say('ability.key', {
    base,
    less: plus < 0,
    change: Math.abs(plus),
    each: eachOf(per),
    itself: per === 'your-secrets',
  });
}

function ongoingText({ extraDraw, bonus, per, target, protects }: Ongoing): Text {
  if (extraDraw !== undefined) return say('ability.extraDraw', { count: extraDraw });
  if (bonus !== undefined) {
    const each = per ? eachOf(per) : '';
    return say('ability.bonus', {
      less: bonus < 0,
      points: Math.abs(bonus),
      counted: per !== undefined,
      each,
    });
  }
  if (target !== undefined) return say('ability.target', { points: Math.abs(target), less: target < 0 });
  return protects ? say('ability.protects', { kind: protects }) : say('ability.trapProof');
}

function abilitiesOf(card: Card): { kind: (typeof ABILITIES)[number]; text: Text }[] {
  const sentences = {
    action: card.action.map(stepText),
    trap: card.trap.map(stepText),
    key: card.key === null ? [] : [keyText(card.key)],
    chest: card.chest.map(ongoingText),
    permanent: card.permanent.map(ongoingText),
  };
  return ABILITIES.filter((kind) => sentences[kind].length > 0).map((kind) => ({
    kind,
    text: joined('text.sentences', sentences[kind]),
  }));
}

/** The deck's cards, with text made from their abilities so that the two cannot disagree. */
export function cardDefinitions(deck: Deck, speech: Speech): CardDefinition[] {
  const { guest = false } = deck;
  return deck.cards.map((card) => {
    const [name, abilities] = [cardName(card), abilitiesOf(compileCard(card, guest))];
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
