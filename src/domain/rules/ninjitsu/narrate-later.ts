import { joined, say, type Text } from '../../messages/message.js';
import type { Names } from '../ruleset.js';
import type { LaterEvent, SeenEvent } from './events.js';
import type { Spot } from './later-events.js';

type Later = Extract<SeenEvent, { type: LaterEvent['type'] }>;
type Sentences = { [Event in Later as Event['type']]: (data: Event['data'], names: Names) => Text };

const playerAndCard = (
  { seat, card }: { seat: number; card: string },
  names: Names,
): { player: Text; card: Text } => ({
  player: names.seat(seat),
  card: names.card(card),
});

const known = (card: string | null | undefined, names: Names): { isKnown: boolean; card: Text } => ({
  isKnown: typeof card === 'string',
  card: typeof card === 'string' ? names.card(card) : '',
});

const listed = (cards: readonly string[] | undefined, names: Names): { isKnown: boolean; cards: Text[] } => ({
  isKnown: cards !== undefined && cards.length > 0,
  cards: cards?.map((card) => names.card(card)) ?? [],
});

const spot = ({ zone, seat }: Spot, names: Names): { zone: string; player: Text } => ({
  zone: zone.replace('-', ''),
  player: seat === null ? '' : names.seat(seat),
});

/** What an announced move is, as a sentence. */
export function announcementText(
  {
    seat,
    as,
    card,
    target,
    slot,
  }: {
    seat: number;
    as: string;
    card?: string | null | undefined;
    target: number | null;
    slot: number | null;
  },
  names: Names,
): Text {
  const [player, other] = [names.seat(seat), target === null ? '' : names.seat(target)];
  if (slot !== null) return say('later.announcedTheft', { player, victim: other, slot });
  if (['hit', 'trap', 'draw', 'win'].includes(as)) return say('later.announcedOther', { player, as, other });
  return say('later.announced', { player, as, other, ...known(card, names) });
}

/** The sentences of the events that version 2 of the rules adds. */
export const LATER_SENTENCES: Sentences = {
  MoveAnnounced: announcementText,
  ReactionGiven: ({ seat, answer }, names) =>
    answer === undefined
      ? say('later.answeredUnseen', { player: names.seat(seat) })
      : say('later.answered', { player: names.seat(seat), ...known(answer, names) }),
  ReactionPlayed: (data, names) => say('later.reacted', playerAndCard(data, names)),
  MoveSettled: ({ seat, outcome, discarded }, names) =>
    say('later.settled', { player: names.seat(seat), outcome, ...known(discarded, names) }),
  ActionTurned: (data, names) =>
    data.to === null
      ? say('later.dodged', playerAndCard(data, names))
      : say('later.redirected', { ...playerAndCard(data, names), other: names.seat(data.to) }),
  CardSurfaced: (data, names) => say('later.surfaced', playerAndCard(data, names)),
  BidSettled: ({ winner }, names) =>
    winner === null ? say('later.bidTied') : say('later.bidWon', { player: names.seat(winner) }),
  StepsHandedOver: (data, names) => say('later.handedOver', playerAndCard(data, names)),
  EffectsApplied: (data, names) => say('later.applied', playerAndCard(data, names)),
  NumberKept: ({ card, number, stream }, names) =>
    say('later.number', { card: names.card(card), number, isRolled: stream !== undefined }),
  TurnCutShort: ({ seat }, names) => say('later.seat.cutShort', { player: names.seat(seat) }),
  CursePlayed: (data, names) =>
    say('later.cursed', { ...playerAndCard(data, names), victim: names.seat(data.target) }),
  AttachmentMoved: ({ to, card }, names) => say('later.followed', playerAndCard({ seat: to, card }, names)),
  CardShielded: (data, names) => say('later.shielded', { ...playerAndCard(data, names), slot: data.saved }),
  CountersChanged: ({ card, count }, names) => say('later.counters', { card: names.card(card), count }),
  CurseCured: (data, names) => say('later.cured', playerAndCard(data, names)),
  CardSent: ({ from, to, card, isSecret, locked }, names) =>
    say('later.sent', {
      ...known(card, names),
      from: say('later.from', spot(from, names)),
      to: say('later.to', spot(to, names)),
      isSecret,
      locked,
    }),
  CardsChosen: ({ seat, slots, discards }, names) =>
    slots.length > 0
      ? say('later.chosenSlots', {
          player: names.seat(seat),
          slots: slots.map((slot) => say('later.slot', { slot })),
        })
      : say('later.chosenDiscards', { cards: discards.map((card) => names.card(card)) }),
  CardsShown: ({ seat, shown }, names) =>
    say('later.shown', { player: names.seat(seat), ...listed(shown, names) }),
  HandWatched: ({ seat, seenBy, cards }, names) =>
    seenBy?.length === 0
      ? say('later.unwatched', { player: names.seat(seat) })
      : say('later.watched', {
          player: names.seat(seat),
          toAll: seenBy === null,
          watchers: seenBy?.map((watcher) => names.seat(watcher)) ?? [],
          ...listed(cards, names),
        }),
  HandsPassed: ({ passes }, names) =>
    joined(
      'text.sentences',
      passes.map(({ from, to, count, cards }) =>
        say('later.passed', {
          player: names.seat(from),
          other: names.seat(to),
          count,
          ...listed(cards, names),
        }),
      ),
    ),
  PickingStopped: ({ seat }, names) => say('later.stopped', { player: names.seat(seat) }),
  CardNamed: (data, names) =>
    data.by === 'card'
      ? say('later.named', playerAndCard(data, names))
      : say('later.namedValue', {
          player: names.seat(data.seat),
          isRank: data.by === 'rank',
          value: data.value,
        }),
  CardAskedFor: ({ seat, card, count }, names) =>
    card === null
      ? say('later.sifted', { player: names.seat(seat), count })
      : say('later.askedFor', { ...playerAndCard({ seat, card }, names), isHeld: count > 0 }),
  DeckPeeked: ({ seat, count, seenBy, cards }, names) =>
    say('later.deckPeeked', {
      player: names.seat(seat),
      toAll: seenBy === null,
      count,
      ...listed(cards, names),
    }),
  DeckArranged: ({ seat, cards }, names) =>
    say('later.arranged', { player: names.seat(seat), ...listed(cards, names) }),
  DeckMixed: ({ added }) => say('later.mixed', { withDiscards: added.length > 0 }),
  CardAttached: ({ card, host, hostCard }, names) =>
    say('later.attached', {
      card: names.card(card),
      host: hostCard === null ? say('later.slot', { slot: host }) : names.card(hostCard),
    }),
  AttachmentEnded: ({ card, discardedBy, returned }, names) =>
    returned
      ? say('later.returned', {
          card: names.card(card),
          host: names.card(returned.card),
          player: names.seat(returned.to),
        })
      : say('later.detached', { card: names.card(card), isDiscarded: discardedBy !== null }),
  AbilityTriggered: (data, names) => say('later.triggered', playerAndCard(data, names)),
  ActionCopied: (data, names) => say('later.copied', playerAndCard(data, names)),
  BranchTaken: ({ card, seat, branch, verb, chooser }, names) =>
    verb === 'either'
      ? say('later.option', {
          picker: chooser === null ? say('ninjitsu.chance') : names.seat(chooser),
          number: branch + 1,
          card: names.card(card),
        })
      : say('later.branch', {
          ...playerAndCard({ seat, card }, names),
          outcome: verb === 'for' || verb === 'repeat' ? verb : branch === 0 ? 'met' : 'unmet',
        }),
  TurnResumed: ({ seat }, names) => say('later.seat.resumed', { player: names.seat(seat) }),
  ExtraPlayOffered: ({ seat }, names) => say('later.seat.extraPlay', { player: names.seat(seat) }),
  ExtraPlayDeclined: ({ seat }, names) => say('later.seat.noExtraPlay', { player: names.seat(seat) }),
  TurnEnding: ({ seat }, names) => say('later.seat.ending', { player: names.seat(seat) }),
  ExtraTurnGranted: ({ seat }, names) => say('later.seat.extraTurn', { player: names.seat(seat) }),
  OrderReversed: () => say('later.reversed'),
  SeatWon: (data, names) => say('later.won', playerAndCard(data, names)),
  SeatLost: (data, names) => say('later.lost', playerAndCard(data, names)),
};
