import { say, type Text } from '../../messages/message.js';
import type { Names } from '../ruleset.js';
import type { MovedCard, SeenEvent } from './events.js';
import { MAX_STEPS_PER_TURN } from './limits.js';
import { LATER_SENTENCES } from './narrate-later.js';

type Sentences = { [Event in SeenEvent as Event['type']]: (data: Event['data'], names: Names) => Text };

/** The two that most sentences are about. */
const playerAndCard = (
  { seat, card }: { seat: number; card: string },
  names: Names,
): { player: Text; card: Text } => ({
  player: names.seat(seat),
  card: names.card(card),
});

const cardOr = (card: string | undefined, names: Names): Text =>
  card === undefined ? say('ninjitsu.aCard') : say('ninjitsu.theCard', { card: names.card(card) });

const sourceOf = (of: number | null, names: Names): Text =>
  of === null ? say('ninjitsu.fromDiscards') : say('ninjitsu.fromHand', { player: names.seat(of) });

const pickerOf = (seat: number | null, names: Names): Text =>
  seat === null ? say('ninjitsu.chance') : names.seat(seat);

function moved({ slot, as, card }: MovedCard, names: Names): Text {
  if (card === undefined) return say('ninjitsu.movedSecret', { slot });
  return say('ninjitsu.movedCard', { kind: say('ninjitsu.liesAs', { as }), card: names.card(card) });
}

function peeked(
  zone: 'hand' | 'secrets',
  { seat, of, cards }: { seat: number; of: number; cards?: string[] },
  names: Names,
): Text {
  const look = { player: names.seat(seat), owner: names.seat(of), zone };
  return cards
    ? say('ninjitsu.peekedShown', { ...look, cards: cards.map((card) => names.card(card)) })
    : say('ninjitsu.peeked', look);
}

const FIRST_VERBS = [
  'draw',
  'play',
  'skip',
  'steal',
  'move',
  'swap',
  'discard',
  'reveal',
  'hide',
  'peek',
  'take',
];

const SENTENCES: Sentences = {
  ...LATER_SENTENCES,
  DeckShuffled: ({ size }) => say('ninjitsu.shuffled', { size }),
  CardsDealt: ({ seat, count, cards }, names) =>
    cards
      ? say('ninjitsu.dealtShown', {
          player: names.seat(seat),
          count,
          cards: cards.map((card) => names.card(card)),
        })
      : say('ninjitsu.dealt', { player: names.seat(seat), count }),
  FirstSeatDrawn: ({ seat }, names) => say('ninjitsu.firstSeat', { player: names.seat(seat) }),
  TurnStarted: ({ seat, turn }, names) => say('ninjitsu.turn', { turn, player: names.seat(seat) }),
  TurnSkipped: ({ seat, turn }, names) => say('ninjitsu.turnSkipped', { turn, player: names.seat(seat) }),
  VictoryClaimed: ({ seat, upheld }, names) => say('ninjitsu.claimed', { player: names.seat(seat), upheld }),
  TargetReached: ({ seat, score, target }, names) =>
    say('ninjitsu.targetReached', { player: names.seat(seat), score, target }),
  SeatWithdrew: ({ seat }, names) => say('ninjitsu.withdrew', { player: names.seat(seat) }),
  CardDrawn: ({ seat, card }, names) =>
    say('ninjitsu.drawn', { player: names.seat(seat), card: cardOr(card, names) }),
  DeckReshuffled: ({ size }) => say('ninjitsu.reshuffled', { size }),
  DrawFellShort: ({ seat, missing }, names) =>
    say('ninjitsu.fellShort', { player: names.seat(seat), missing }),
  ActionPlayed: (data, names) => say('ninjitsu.played', { ...playerAndCard(data, names), as: 'action' }),
  TreasurePlayed: (data, names) => say('ninjitsu.played', { ...playerAndCard(data, names), as: 'treasure' }),
  PermanentPlayed: (data, names) =>
    say('ninjitsu.played', { ...playerAndCard(data, names), as: 'permanent' }),
  SecretPlayed: ({ seat, slot, card }, names) =>
    say('ninjitsu.secretPlayed', { player: names.seat(seat), card: cardOr(card, names), slot }),
  SecretStolen: (data, names) =>
    say('ninjitsu.secretStolen', {
      ...playerAndCard(data, names),
      victim: names.seat(data.victim),
      slot: data.slot,
    }),
  CardStolen: (data, names) =>
    say('ninjitsu.stolen', {
      ...playerAndCard(data, names),
      victim: names.seat(data.victim),
      kind: say('ninjitsu.liesAs', { as: data.as }),
    }),
  SecretRevealed: (data, names) =>
    say('ninjitsu.revealed', { ...playerAndCard(data, names), slot: data.slot }),
  TreasureHidden: (data, names) => say('ninjitsu.hidden', { ...playerAndCard(data, names), slot: data.slot }),
  CardDiscarded: (data, names) =>
    data.from === 'turned-up'
      ? say('ninjitsu.pointless', { card: names.card(data.card) })
      : say('ninjitsu.discarded', { ...playerAndCard(data, names), from: data.from }),
  CardMoved: (data, names) =>
    say('ninjitsu.moved', {
      player: names.seat(data.to),
      moved: moved(data.moved, names),
      giver: names.seat(data.from),
    }),
  CardsSwapped: ({ seat, other, given, received }, names) =>
    say('ninjitsu.swapped', {
      player: names.seat(seat),
      other: names.seat(other),
      given: moved(given, names),
      received: moved(received, names),
    }),
  CardTaken: ({ from, to, card }, names) =>
    say('ninjitsu.taken', {
      player: names.seat(to),
      card: cardOr(card, names),
      source: sourceOf(from, names),
    }),
  SecretsPeeked: (data, names) => peeked('secrets', data, names),
  HandPeeked: (data, names) => peeked('hand', data, names),
  SkipImposed: ({ seat }, names) => say('ninjitsu.skipImposed', { player: names.seat(seat) }),
  TrapTriggered: (data, names) => say('ninjitsu.trapSprung', playerAndCard(data, names)),
  TrapAvoided: (data, names) =>
    data.reason === 'trap-proof'
      ? say('ninjitsu.trapProof', playerAndCard(data, names))
      : say('ninjitsu.trapSpent', { card: names.card(data.card) }),
  StepStarted: ({ card, verb, seats, unmet }, names) => {
    const started = { card: names.card(card), possible: seats.length > 0 };
    if (unmet) return say('later.unmet', { card: started.card });
    if (verb === 'repeat' && seats.length === 0) return say('later.lastRound', { card: started.card });
    return FIRST_VERBS.includes(verb)
      ? say('ninjitsu.stepStarted', { ...started, verb })
      : say('later.step', started);
  },
  ChoiceAsked: (data, names) => say('ninjitsu.asked', { ...playerAndCard(data, names), kind: data.kind }),
  StepAccepted: ({ seat }, names) => say('ninjitsu.accepted', { player: names.seat(seat) }),
  StepDeclined: ({ seat }, names) => say('ninjitsu.declined', { player: names.seat(seat) }),
  SeatChosen: ({ seat, chosen }, names) =>
    say('ninjitsu.seatChosen', { player: names.seat(seat), chosen: names.seat(chosen) }),
  ReceiverChosen: ({ seat, chosen }, names) =>
    say('ninjitsu.receiverChosen', { player: names.seat(seat), chosen: names.seat(chosen) }),
  SlotPicked: ({ seat, of, slot }, names) =>
    say('ninjitsu.slotPicked', { picker: pickerOf(seat, names), owner: names.seat(of), slot }),
  CardPicked: ({ seat, of, card, onDeck }, names) =>
    say('ninjitsu.cardPicked', {
      picker: pickerOf(seat, names),
      card: cardOr(card, names),
      source: onDeck ? say('ninjitsu.fromDeck') : sourceOf(of, names),
    }),
  EffectEnded: ({ card, discarded, reason }, names) =>
    say('ninjitsu.effectEnded', {
      card: names.card(card),
      reason: reason === 'step-limit' ? 'limit' : reason,
      limit: MAX_STEPS_PER_TURN,
      discarded,
    }),
};

export function narrate({ type, data }: SeenEvent, names: Names): Text {
  const sentence = SENTENCES[type] as (data: SeenEvent['data'], names: Names) => Text;
  return sentence(data, names);
}
