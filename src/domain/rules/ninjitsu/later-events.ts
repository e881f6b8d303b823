import { z } from 'zod';
import { seatSchema as seat, streamSchema } from '../schema.js';
import {
  announcementShape,
  answerableSchema,
  lastingSchema,
  namedBySchema,
  seenBySchema as seenBy,
  slotSchema as slot,
  waitingTriggerSchema,
  zoneSchema,
} from './progress-schemas.js';

// The events that version 2 of the rules adds.

const card = z.string().describe("A card's id.");
const count = z.int().min(0);
const hiddenCard = card.optional().describe("A card's id. Shown to `seenBy`.");
const cards = z.array(card).optional();

export const playedFromSchema = z
  .enum(['discards', 'deck', 'announced'])
  .optional()
  .describe('From rules 2: where the card came from, if not from the hand.');

const spotSchema = z
  .object({ zone: zoneSchema, seat: seat.nullable().describe('Whose hand or collection.') })
  .meta({ id: 'NinjitsuSpot' });

const passSchema = z
  .object({ from: seat, to: seat, count, cards: cards.describe('Shown to those two seats alone.') })
  .meta({ id: 'NinjitsuPassedCards' });

const reactionEvents = {
  MoveAnnounced: z
    .object({
      ...announcementShape,
      from: playedFromSchema,
      seenBy,
      card: hiddenCard.describe(
        'The card that is played. A secret is shown to `seenBy`. Only a play has one.',
      ),
      pending: z.array(slot).describe("The victim's slots that the same step goes on to steal afterwards."),
    })
    .describe('A move waits to see whether it is answered.'),
  ReactionGiven: z
    .object({
      seat,
      answer: card.nullable().optional().describe('Null for a pass. Shown to that seat alone.'),
    })
    .describe('A seat passed or reacted, in secret.'),
  ReactionPlayed: z.object({ seat, card }).describe('A reaction stands, and its steps begin.'),
  MoveSettled: z
    .object({
      id: count,
      seat,
      as: answerableSchema,
      outcome: z
        .enum(['stands', 'cancelled', 'void'])
        .describe('It is `void` if a seat that it needs is out.'),
      discarded: card.nullable().describe('The card that goes to the discards with it.'),
    })
    .describe('An announced move is over, or goes ahead. A play that stands has its usual event instead.'),
  ActionTurned: z
    .object({ id: count, seat, card, to: seat.nullable().describe('Whom it hits instead, if anyone.') })
    .describe('An action that was about to hit a seat passes it by. That settles its announcement.'),
};

const cardEvents = {
  CursePlayed: z
    .object({ seat, target: seat, slot, card, from: playedFromSchema })
    .describe("A card was played into an opponent's collection."),
  CardSurfaced: z.object({ seat, card }).describe('A seat drew a card that acts at once, from the discards.'),
  CurseCured: z.object({ seat, slot, card }).describe('A seat spent its turn to discard a curse.'),
  CardSent: z
    .object({
      from: spotSchema,
      to: spotSchema,
      slot: slot.nullable().describe('Its slot in the collection that it leaves or joins.'),
      isSecret: z.boolean().describe('It joins a collection face down.'),
      isCurse: z.literal(true).optional().describe('It joins a collection as a curse.'),
      locked: z.boolean().describe('It cannot be played on that seat’s next turn.'),
      seenBy,
      card: hiddenCard,
    })
    .describe('A step took a card from one zone to another.'),
  CardsChosen: z
    .object({ seat, slots: z.array(slot), discards: z.array(card) })
    .describe('Cards were chosen, for later steps.'),
  CardsShown: z
    .object({ seat, shown: z.array(card), isWhole: z.boolean().describe('A step is to pick among them.') })
    .describe('A seat showed cards of its hand to all.'),
  HandWatched: z
    .object({
      seat,
      seenBy: seenBy.describe('Who sees it now; null for all.'),
      cards: cards.describe('Shown to them.'),
    })
    .describe('A hand came into sight, gained cards there, or went out of sight.'),
  HandsPassed: z
    .object({ passes: z.array(passSchema) })
    .describe('Cards went from hand to hand, all at once.'),
  PickingStopped: z.object({ seat }).describe('A seat picks no more cards, though it could.'),
  CardNamed: z
    .object({
      seat,
      card,
      by: namedBySchema,
      value: z.string().describe('Its rank or its points, if that is what was named.'),
    })
    .describe('A seat named a card, or what it has in common with others.'),
  BidSettled: z
    .object({
      card,
      winner: seat.nullable().describe('Null for a tie.'),
      best: card.nullable().describe('The winner’s card.'),
      isKept: z.boolean().describe('That card is still in the hand.'),
    })
    .describe('The cards of a bid have been shown.'),
  CardAskedFor: z
    .object({
      seat: seat.describe('Whose hand.'),
      card: card.nullable().describe('Null if the step does not ask for one card by name.'),
      count: count.describe('The cards that the step finds.'),
    })
    .describe('A hand was searched, and all are told what for.'),
  DeckPeeked: z
    .object({ seat, count, seenBy, cards: cards.describe('Top first. Shown to `seenBy`.') })
    .describe('A seat looked at the top of the deck, or turned it up for all.'),
  DeckArranged: z
    .object({ seat, count, cards: cards.describe('Top first. Shown to that seat alone.') })
    .describe('A seat put the top of the deck in an order of its choice.'),
  DeckMixed: z
    .object({
      size: count,
      added: z.array(card).describe('The discards that were shuffled in.'),
      stream: streamSchema,
      cards: cards.describe('The deck, top first. Shown to nobody until the game is over.'),
    })
    .describe('A step had the deck shuffled.'),
  CardAttached: z
    .object({
      seat,
      slot,
      card,
      host: slot,
      hostCard: card.nullable().describe('Null for a secret.'),
      backTo: seat.nullable(),
    })
    .describe('A card was attached to another.'),
  AttachmentMoved: z
    .object({ slot, card, from: seat, to: seat })
    .describe('An attached card went after its host.'),
  CardShielded: z
    .object({ seat, slot, card, saved: slot })
    .describe('A card was discarded in place of the one in `saved`.'),
  CountersChanged: z.object({ slot, card, count }).describe('A card now has so many counters.'),
  AttachmentEnded: z
    .object({
      slot,
      card,
      host: slot,
      discardedBy: seat.nullable().describe('Who had to discard it, now that its host is gone.'),
      returned: z.object({ from: seat, to: seat, card }).meta({ id: 'NinjitsuReturnedHost' }).nullable(),
    })
    .describe('An attached card or its host left play.'),
};

const flowEvents = {
  AbilityTriggered: z
    .object(waitingTriggerSchema.shape)
    .describe('The trigger that has waited longest begins.'),
  ActionCopied: z.object({ seat, card }).describe("A seat begins another card's action."),
  StepsHandedOver: z
    .object({ seat, card, trigger: count.describe("The index of those steps among the card's triggers.") })
    .describe('A `have` step makes a seat carry out steps.'),
  EffectsApplied: z.object(lastingSchema.shape).describe('An `apply` step put ongoing effects in force.'),
  NumberKept: z
    .object({ card, number: z.int(), stream: streamSchema.optional() })
    .describe('A count, or the roll of a die, is now `remembered`.'),
  TurnCutShort: z.object({ seat }).describe('The turn has no further move or extra play.'),
  BranchTaken: z
    .object({
      card,
      seat: seat.describe('The seat that it is done for.'),
      branch: count.describe(
        'Which list of steps, from 0: `then` and `otherwise`, or `this`, `or` and `orElse`.',
      ),
      verb: z.enum(['for', 'if', 'either', 'repeat']),
      chooser: seat.nullable(),
      stream: streamSchema.optional(),
    })
    .describe('A step went on with one of its lists of steps.'),
  TurnResumed: z
    .object({ seat })
    .describe('The triggers of the turn’s start are over, and the seat is asked.'),
  ExtraPlayOffered: z.object({ seat }).describe('A seat can play one more card.'),
  ExtraPlayDeclined: z.object({ seat }).describe('It plays no more this turn.'),
  TurnEnding: z.object({ seat }).describe('The triggers of the turn’s end are due.'),
  ExtraTurnGranted: z.object({ seat }).describe('A seat is to have another turn.'),
  OrderReversed: z.object({ seat }).describe('Play goes round the other way.'),
  SeatWon: z.object({ seat, card }).describe('A card made a seat win.'),
  SeatLost: z.object({ seat, card }).describe('A card put a seat out. Its cards are discarded next.'),
};

export const laterEventSchemas = { ...reactionEvents, ...cardEvents, ...flowEvents };

export type Spot = z.infer<typeof spotSchema>;
export type PlayedFrom = z.infer<typeof playedFromSchema>;
