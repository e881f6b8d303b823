import { z } from 'zod';
import { capitalised, counted } from '../words.js';
import { compileCard, type Card } from './compile.js';
import { deckCardSchema, type Deck, type Key, type Ongoing, type Per } from './schema.js';
import { stepText } from './step-text.js';

const ABILITIES = ['action', 'trap', 'key', 'chest', 'permanent'] as const;

const abilitySchema = z
  .object({
    kind: z.enum(ABILITIES).describe('Which ability this is.'),
    text: z.string().describe('What it does. In a trap, "you" is the thief.'),
  })
  .meta({ id: 'NinjitsuAbility' });

export const cardSchema = z.object({
  ruleset: z.literal('ninjitsu'),
  ...deckCardSchema.shape,
  copies: z.int().min(1).describe('How many of this card there are.'),
  deck: z.string().describe('The name of the deck that it comes from.'),
  guest: z.boolean().describe("Whether it is a sister game's card."),
  text: z.string().describe('Its points and all its abilities, in words.'),
  abilities: z.array(abilitySchema).describe('Each ability in words.'),
});

export type CardDefinition = z.infer<typeof cardSchema>;

const EACH: Record<Per, string> = {
  'your-secrets': 'each of your secrets',
  'your-treasures': 'each of your treasures',
  'your-permanents': 'each of your permanents',
  'your-hand': 'each card in your hand',
  'opponents-secrets': "each of your opponents' secrets",
};

function keyText({ base, plus, per }: Key): string {
  const change = `${plus < 0 ? 'minus' : 'plus'} ${Math.abs(plus)}`;
  const itself = per === 'your-secrets' ? ', this one included' : '';
  return `As a secret, this is worth ${counted(base, 'point')}, ${change} for ${EACH[per]}${itself}.`;
}

function ongoingText({ extraDraw, bonus, per, target, protects }: Ongoing): string {
  if (extraDraw !== undefined) return `When you draw as your turn, draw ${counted(extraDraw, 'more card')}.`;
  if (bonus !== undefined) {
    const points = bonus < 0 ? `Lose ${counted(-bonus, 'point')}` : `Score ${counted(bonus, 'more point')}`;
    return per === undefined ? `${points}.` : `${points} for ${EACH[per]}.`;
  }
  if (target !== undefined) {
    return `You need ${counted(Math.abs(target), 'point')} ${target < 0 ? 'less' : 'more'} to win.`;
  }
  if (protects !== undefined) return `Your ${protects}s cannot be stolen, discarded, moved or swapped.`;
  return 'Traps that you steal do not fire.';
}

function abilitiesOf(card: Card): CardDefinition['abilities'] {
  const sentences = {
    action: card.action.map(stepText),
    trap: card.trap.map(stepText),
    key: card.key === null ? [] : [keyText(card.key)],
    chest: card.chest.map(ongoingText),
    permanent: card.permanent.map(ongoingText),
  };
  return ABILITIES.map((kind) => ({ kind, text: sentences[kind].join(' ') })).filter(
    ({ text }) => text !== '',
  );
}

/** The deck's cards, with text made from their abilities so that the two cannot disagree. */
export function cardDefinitions({ name, guest = false, cards }: Deck): CardDefinition[] {
  return cards.map((card) => {
    const abilities = abilitiesOf(compileCard(card, guest));
    const text = [
      card.points === undefined ? 'No points.' : `${counted(card.points, 'point')}.`,
      ...abilities.map(
        ({ kind, text }) => `${kind === 'trap' ? 'Trap, for the thief' : capitalised(kind)}: ${text}`,
      ),
    ].join(' ');
    return { ruleset: 'ninjitsu', ...card, copies: card.copies ?? 1, deck: name, guest, text, abilities };
  });
}
