import type { Names } from '../ruleset.js';
import type { Verb } from './decks/schema.js';
import type { MovedCard, QuestionKind, SeenEvent } from './events.js';
import { MAX_STEPS_PER_TURN } from './limits.js';
import { counted, listed, some } from './words.js';

type Sentences = { [Event in SeenEvent as Event['type']]: (data: Event['data'], names: Names) => string };

const DOING: Record<Verb, string> = {
  draw: 'a draw',
  play: 'a card to be played',
  skip: 'a lost turn',
  steal: 'a theft',
  move: 'a card to be moved',
  swap: 'a swap',
  discard: 'a discard',
  reveal: 'a secret to be turned up',
  hide: 'a treasure to be turned down',
  peek: 'a peek',
  take: 'a card to be taken',
};

const ASKED: Record<Exclude<QuestionKind, 'turn'>, string> = {
  accept: 'to accept or decline',
  seat: 'to choose a player',
  receiver: 'to choose who gets the cards',
  slot: 'to pick a card in play',
  card: 'to pick a card',
  play: 'to play a card',
};

const cardOr = (card: string | undefined, names: Names): string =>
  card === undefined ? 'a card' : names.card(card);

const shown = (cards: string[] | undefined, names: Names): string =>
  cards === undefined ? '' : `: ${listed(cards.map((card) => names.card(card)))}`;

const source = (of: number | null, names: Names): string =>
  of === null ? 'the discards' : `${names.seat(of)}'s hand`;

const picker = (seat: number | null, names: Names): string => (seat === null ? 'Chance' : names.seat(seat));

function moved({ slot, as, card }: MovedCard, names: Names): string {
  return card === undefined ? `the secret in slot ${slot}` : `the ${as} ${names.card(card)}`;
}

const SENTENCES: Sentences = {
  DeckShuffled: ({ size }) => `The deck of ${size} cards is shuffled.`,
  CardsDealt: ({ seat, count, cards }, names) =>
    `${names.seat(seat)} is dealt ${count} cards${shown(cards, names)}.`,
  FirstSeatDrawn: ({ seat }, names) => `${names.seat(seat)} is drawn to go first.`,
  TurnStarted: ({ seat, turn }, names) => `Turn ${turn}: ${names.seat(seat)} is to play.`,
  TurnSkipped: ({ seat, turn }, names) => `Turn ${turn}: ${names.seat(seat)} loses this turn.`,
  VictoryClaimed: ({ seat, upheld }, names) =>
    `${names.seat(seat)} claims victory, ${upheld ? 'and has the points' : 'but falls short'}.`,
  TargetReached: ({ seat, score, target }, names) =>
    `${names.seat(seat)} starts the turn with ${counted(score, 'point')}, and needs ${target}.`,
  SeatWithdrew: ({ seat }, names) => `${names.seat(seat)} gives up all cards.`,
  CardDrawn: ({ seat, card }, names) => `${names.seat(seat)} draws ${cardOr(card, names)}.`,
  DeckReshuffled: ({ size }) => `The discards are shuffled into a new deck of ${counted(size, 'card')}.`,
  DrawFellShort: ({ seat, missing }, names) =>
    `There is nothing left to draw, so ${names.seat(seat)} goes ${some(missing, 'card')} short.`,
  ActionPlayed: ({ seat, card }, names) => `${names.seat(seat)} plays ${names.card(card)} as an action.`,
  TreasurePlayed: ({ seat, card }, names) => `${names.seat(seat)} plays ${names.card(card)} as a treasure.`,
  SecretPlayed: ({ seat, slot, card }, names) =>
    `${names.seat(seat)} plays ${cardOr(card, names)} as a secret, in slot ${slot}.`,
  PermanentPlayed: ({ seat, card }, names) => `${names.seat(seat)} plays ${names.card(card)} as a permanent.`,
  SecretStolen: ({ seat, victim, slot, card }, names) =>
    `${names.seat(seat)} steals ${names.seat(victim)}'s secret in slot ${slot}: it is ${names.card(card)}.`,
  CardStolen: ({ seat, victim, card, as }, names) =>
    `${names.seat(seat)} steals ${names.seat(victim)}'s ${as} ${names.card(card)}.`,
  SecretRevealed: ({ seat, slot, card }, names) =>
    `${names.seat(seat)}'s secret in slot ${slot} is turned up: it is ${names.card(card)}.`,
  TreasureHidden: ({ seat, slot, card }, names) =>
    `${names.seat(seat)}'s ${names.card(card)} is turned down, and is now the secret in slot ${slot}.`,
  CardDiscarded: ({ seat, card, from }, names) =>
    from === 'turned-up'
      ? `${names.card(card)} has no points, and is discarded.`
      : `${names.card(card)} is discarded from ${names.seat(seat)}'s ${from}.`,
  CardMoved: (data, names) =>
    `${names.seat(data.to)} gets ${moved(data.moved, names)} from ${names.seat(data.from)}.`,
  CardsSwapped: ({ seat, other, given, received }, names) =>
    `${names.seat(seat)} gives ${names.seat(other)} ${moved(given, names)} in exchange for ${moved(received, names)}.`,
  CardTaken: ({ from, to, card }, names) =>
    `${names.seat(to)} takes ${cardOr(card, names)} from ${source(from, names)}.`,
  SecretsPeeked: ({ seat, of, cards }, names) =>
    `${names.seat(seat)} looks at ${names.seat(of)}'s secrets${shown(cards, names)}.`,
  HandPeeked: ({ seat, of, cards }, names) =>
    `${names.seat(seat)} looks at ${source(of, names)}${shown(cards, names)}.`,
  SkipImposed: ({ seat }, names) => `${names.seat(seat)} will lose a turn.`,
  TrapTriggered: ({ seat, card }, names) =>
    `${names.card(card)} is a trap, and ${names.seat(seat)} has sprung it!`,
  TrapAvoided: ({ seat, card, reason }, names) =>
    `${names.card(card)} is a trap, but ${
      reason === 'trap-proof'
        ? `${names.seat(seat)} is proof against traps`
        : 'it has already fired this turn'
    }.`,
  StepStarted: ({ card, verb, seats }, names) =>
    `${names.card(card)} calls for ${DOING[verb]}${seats.length === 0 ? ', but that cannot be done' : ''}.`,
  ChoiceAsked: ({ seat, card, kind }, names) =>
    `${names.card(card)} asks ${names.seat(seat)} ${ASKED[kind]}.`,
  StepAccepted: ({ seat }, names) => `${names.seat(seat)} accepts.`,
  StepDeclined: ({ seat }, names) => `${names.seat(seat)} declines.`,
  SeatChosen: ({ seat, chosen }, names) => `${names.seat(seat)} chooses ${names.seat(chosen)}.`,
  ReceiverChosen: ({ seat, chosen }, names) =>
    `${names.seat(seat)} chooses ${names.seat(chosen)} to get the cards.`,
  SlotPicked: ({ seat, of, slot }, names) =>
    `${picker(seat, names)} picks ${names.seat(of)}'s card in slot ${slot}.`,
  CardPicked: ({ seat, of, card }, names) =>
    `${picker(seat, names)} picks ${cardOr(card, names)} from ${source(of, names)}.`,
  EffectEnded: ({ card, discarded, reason }, names) => {
    const how = {
      done: 'is over',
      'step-limit': `is cut short by the limit of ${MAX_STEPS_PER_TURN} steps a turn`,
      'seat-left': 'ends because its player has left',
    }[reason];
    return `The effect of ${names.card(card)} ${how}${discarded ? ', and the card is discarded' : ''}.`;
  },
};

export function narrate({ type, data }: SeenEvent, names: Names): string {
  const sentence = SENTENCES[type] as (data: SeenEvent['data'], names: Names) => string;
  return sentence(data, names);
}
