import { z } from 'zod';
import { seatSchema, streamSchema, type EventOf } from '../schema.js';
import { VERBS } from './decks/step-schema.js';
import { laterEventSchemas, playedFromSchema as from } from './later-events.js';
import { boundsSchema, seenBySchema, slotSchema } from './progress-schemas.js';

export const liesAsSchema = z
  .enum(['treasure', 'secret', 'permanent', 'curse'])
  .describe('How the card lies.');
export const questionKindSchema = z
  .enum(['turn', 'accept', 'seat', 'receiver', 'slot', 'card', 'play', 'option', 'name', 'extra-play'])
  .describe(
    'What is asked: a turn; whether to `accept` a step; the `seat` that it reaches; the `receiver` of its ' +
      'cards; a `slot` in a collection; a `card` in a hand or the discards; or a card to `play`. From rules 2 also ' +
      'an `option` of an `either`, a card to `name`, or an `extra-play` after the turn’s move.',
  );

const seat = seatSchema;
const slot = slotSchema;
const card = z.string().describe("A card's id.");
const asker = card.describe('The card whose effect this is.');
const turn = z.int().min(1).describe('Counted from 1 over all seats.');
const thief = seat.describe('The thief.');
const victim = seat.describe('The seat that was stolen from.');
const kept = z.boolean().describe('Whether it has points, and so is now a treasure.');
const picker = seat.nullable().describe('Who picked; null for chance.');
const ownCard = card.optional().describe("A card's id. Shown to that seat alone.");
const shuffle = z.object({
  size: z.int().min(0).describe('The cards in the deck now.'),
  stream: streamSchema,
  cards: z.array(card).optional().describe('The deck, top first. Shown to nobody until the game is over.'),
});
const played = z.object({ seat, slot, card, from });
const extra = z.boolean().optional().describe('From rules 2: a card granted this turn.');

const movedSchema = z
  .object({
    slot,
    as: liesAsSchema,
    seenBy: z.array(seat).nullable().describe('The seats that know the card now; null if it is public.'),
    card: card.optional().describe("A card's id. Shown to `seenBy`."),
  })
  .meta({ id: 'NinjitsuMovedCard', description: 'A card that changed collection as it lay.' });

const turnEvents = {
  DeckShuffled: shuffle.describe('The deck was shuffled for the deal.'),
  CardsDealt: z
    .object({
      seat,
      count: z.int().min(0).describe('How many cards.'),
      cards: z.array(card).optional().describe('In the order dealt. Shown to that seat alone.'),
    })
    .describe('A seat got its first hand.'),
  FirstSeatDrawn: z.object({ seat, stream: streamSchema }).describe('Chance decided who starts.'),
  TurnStarted: z.object({ seat, turn, extra }).describe('A seat is asked for its turn.'),
  TurnSkipped: z.object({ seat, turn, extra }).describe('A turn that the seat had lost went by.'),
  VictoryClaimed: z
    .object({ seat, upheld: z.boolean().describe('Whether the seat had its target.') })
    .describe('A seat said that it has won.'),
  TargetReached: z
    .object({
      seat,
      score: z.int().describe('With its secrets.'),
      target: z.int().describe('What it needed.'),
    })
    .describe('A seat began its turn with enough points, and wins.'),
  SeatWithdrew: z.object({ seat }).describe('A seat is out of play. Its cards are discarded next.'),
};

const cardEvents = {
  CardDrawn: z.object({ seat, card: ownCard }).describe('A seat drew the top card.'),
  DeckReshuffled: shuffle.describe('The discards became the deck.'),
  DrawFellShort: z
    .object({ seat, missing: z.int().min(1).describe('How many cards it did not get.') })
    .describe('The deck and the discards ran out during a draw, or the seat may not draw.'),
  ActionPlayed: z.object({ seat, card, from }).describe('A card was played for its action, which begins.'),
  TreasurePlayed: played.describe('A card was played face up, for its points.'),
  SecretPlayed: z
    .object({
      seat,
      slot,
      card: ownCard,
      from,
      seenBy: seenBySchema.optional().describe('From rules 2: who is shown it, if others are.'),
    })
    .describe('A card was played face down.'),
  PermanentPlayed: played.describe('A card was played face up, for its ongoing ability.'),
  SecretStolen: z
    .object({ seat: thief, victim, slot, card, kept })
    .describe('A secret was stolen and turned up.'),
  CardStolen: z
    .object({ seat: thief, victim, slot, card, as: liesAsSchema })
    .describe('A treasure or a permanent was stolen.'),
  SecretRevealed: z.object({ seat, slot, card, kept }).describe("One of the seat's secrets was turned up."),
  TreasureHidden: z
    .object({ seat, slot, card })
    .describe("One of the seat's treasures was turned down, and is a secret."),
  CardDiscarded: z
    .object({
      seat: seat.describe('Who had the card.'),
      card,
      from: z
        .enum(['hand', 'collection', 'turned-up'])
        .describe('Where it was; `turned-up` is a secret without points that was just stolen or revealed.'),
      slot: slot.nullable().describe('Its slot, if it was in a collection.'),
    })
    .describe("A card went to the discards. For an effect's own card, see EffectEnded."),
  CardMoved: z
    .object({ from: seat, to: seat, moved: movedSchema })
    .describe('A card went to another collection as it lay.'),
  CardsSwapped: z
    .object({ seat, other: seat, given: movedSchema, received: movedSchema })
    .describe('A seat exchanged a card with another, each as it lay.'),
  CardTaken: z
    .object({
      from: seat.nullable().describe('Whose hand it was in; null for the discards.'),
      to: seat,
      card: card.optional().describe("A card's id. From a hand, it is shown to those two seats alone."),
    })
    .describe('A card went to a hand.'),
  SecretsPeeked: z
    .object({
      seat,
      of: seat.describe('Whose secrets.'),
      slots: z.array(slot).describe('Rising.'),
      cards: z.array(card).optional().describe('One for each slot. Shown to those two seats alone.'),
    })
    .describe("A seat looked at a seat's secrets."),
  HandPeeked: z
    .object({
      seat,
      of: seat.describe('Whose hand.'),
      cards: z.array(card).optional().describe('Sorted by id. Shown to those two seats alone.'),
    })
    .describe("A seat looked at a seat's hand."),
  SkipImposed: z.object({ seat }).describe('A seat has one more turn to lose.'),
};

const effectEvents = {
  TrapTriggered: z
    .object({
      seat: thief,
      victim,
      slot,
      card,
      pending: z.array(slot).describe("The victim's slots that the same step goes on to steal afterwards."),
    })
    .describe('A stolen trap fired, and the thief carries it out.'),
  TrapAvoided: z
    .object({
      seat: thief,
      slot,
      card,
      reason: z.enum(['trap-proof', 'already-sprung']).describe('Why it did not fire.'),
    })
    .describe('A stolen trap did not fire.'),
  StepStarted: z
    .object({
      card: asker,
      step: z.int().min(0).describe("The step's index in the ability."),
      verb: z.enum([...VERBS, 'attach']).describe("The step's `do`."),
      seats: z.array(seat).describe('The seats that it can reach, in order; none if it comes to nothing.'),
      unmet: z.boolean().optional().describe('From rules 2: its condition does not hold.'),
      amount: z.int().min(0).optional().describe('From rules 2: what its count with `per` comes to.'),
      bounds: boundsSchema.optional(),
    })
    .describe('The innermost effect began a step.'),
  ChoiceAsked: z
    .object({
      seat,
      card: asker,
      kind: questionKindSchema
        .exclude(['turn', 'extra-play'])
        .describe('What is asked, as in the `question` of a table.'),
      of: seat.nullable().describe('Whose cards are to be picked from, if any seat has them.'),
    })
    .describe('An effect waits for a seat.'),
  StepAccepted: z.object({ seat, card: asker }).describe('A seat took up a step that it could decline.'),
  StepDeclined: z.object({ seat, card: asker }).describe('A seat declined a step.'),
  SeatChosen: z.object({ seat, chosen: seat }).describe('A seat chose whom the step reaches.'),
  ReceiverChosen: z.object({ seat, chosen: seat }).describe("A seat chose who gets the step's cards."),
  SlotPicked: z
    .object({ seat: picker, of: seat.describe('Whose collection.'), slot, stream: streamSchema.optional() })
    .describe('A card in a collection was picked for the step.'),
  CardPicked: z
    .object({
      seat: picker,
      of: seat.nullable().describe('Whose hand; null for the discards.'),
      card: card
        .optional()
        .describe("A card's id. In a hand, it is shown to the hand's owner and the picker alone."),
      onDeck: z
        .boolean()
        .optional()
        .describe('From rules 2: it is on the deck, and shown to the picker alone.'),
      stream: streamSchema.optional(),
    })
    .describe('A card in a hand or the discards was picked for the step.'),
  EffectEnded: z
    .object({
      card: asker,
      depth: z.int().min(0).describe("Its index in the table's `effects`."),
      discarded: z.boolean().describe('Whether its card now went to the discards.'),
      reason: z.enum(['done', 'step-limit', 'seat-left', 'cancelled']).describe('Why it ended.'),
    })
    .describe('An ability is over.'),
};

export const eventSchemas = { ...turnEvents, ...cardEvents, ...effectEvents };

export type SeenEvent = EventOf<typeof eventSchemas & typeof laterEventSchemas>;

type Unhidden<Event> = Event extends { type: infer Type; data: infer Data }
  ? { readonly type: Type; readonly data: Data & Required<Pick<Data, keyof Data & ('card' | 'cards')>> }
  : never;

/** Only the announcement of a play has a card. */
export type StoredEvent =
  Unhidden<Exclude<SeenEvent, { type: 'MoveAnnounced' }>> | Extract<SeenEvent, { type: 'MoveAnnounced' }>;
export type DataOf<Type extends StoredEvent['type']> = Extract<StoredEvent, { type: Type }>['data'];
export type LaterEvent = Extract<StoredEvent, { type: keyof typeof laterEventSchemas }>;
export type EffectEvent = Extract<StoredEvent, { type: keyof typeof effectEvents }>;
export type MovedCard = z.infer<typeof movedSchema>;
export type QuestionKind = z.infer<typeof questionKindSchema>;
export type ChoiceKind = Exclude<QuestionKind, 'turn' | 'extra-play'>;

const LATER_TYPES: ReadonlySet<string> = new Set(Object.keys(laterEventSchemas));

/** Whether version 2 of the rules added it. */
export function isLater<Event extends SeenEvent>(
  event: Event,
): event is Extract<Event, { type: keyof typeof laterEventSchemas }> {
  return LATER_TYPES.has(event.type);
}
