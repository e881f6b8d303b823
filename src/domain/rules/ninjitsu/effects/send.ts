import type { Spot } from '../later-events.js';
import { readersOf } from '../sight.js';
import { cardOf, EVERYONE, placedAt, seatsIn, type State } from '../state.js';
import { zoneOf } from './candidates.js';
import { byZone, forPickedCards, forPickedSlots } from './picking.js';
import { receiverOf, type Share, type Task } from './task.js';

// The verbs that take a card from any zone to a hand, the deck, the discards or a collection.

export const DISCARDS: Spot = { zone: 'discards', seat: null };

/** Who knows the highest copy of a card near the top of the deck. */
export function deckReaders({ deck, deckSeenBy }: State, card: string): number {
  return deckSeenBy[deck.length - 1 - deck.lastIndexOf(card)] ?? 0;
}

function knowersOf({ play: { state }, effect, step }: Task, { zone, seat }: Spot, card: string): number {
  if (zone === 'deck' && !step.filter) return deckReaders(state, card);
  if (zone !== 'hand' || seat === null || step.filter) return EVERYONE;
  return step.cards === 'it' && effect.notes?.given.cards.some(({ isOpen }) => isOpen)
    ? EVERYONE
    : readersOf(state, seat);
}

function send(task: Task, from: Spot, to: Spot, card: string, known: number, fromSlot: number | null): void {
  const { play, step } = task;
  const joins = to.zone === 'collection';
  const isSecret = joins && step.as === 'secret';
  const isPublic = to.zone === 'discards' || (joins && !isSecret);
  const seenBy = isPublic ? EVERYONE : known | (to.seat === null ? 0 : 1 << to.seat);
  const [slot, locked] = [
    joins ? play.state.nextSlot : fromSlot,
    step.said.lock === true && seenBy === EVERYONE,
  ];
  play.emit({
    type: 'CardSent',
    data: {
      from,
      to,
      slot,
      isSecret,
      locked,
      seenBy: seatsIn(play.state, seenBy),
      card,
      ...(joins && step.as === 'curse' && { isCurse: true }),
    },
  });
}

type Destination = (task: Task, owner: number, card: string) => Spot;

export function sendLoose(task: Task, seat: number, card: string, to: Spot): void {
  const zone = zoneOf(task.step, task.effect);
  const from = { zone, seat: zone === 'hand' ? seat : null };
  send(task, from, to, card, knowersOf(task, from, card), null);
}

function sendSlots(destination: Destination): Share {
  return forPickedSlots((task, seat, slot) => {
    const { card, seenBy } = placedAt(task.play.state, seat, slot);
    send(task, { zone: 'collection', seat }, destination(task, seat, card), card, seenBy, slot);
  });
}

function sending(destination: Destination): Share {
  return byZone(
    sendSlots(destination),
    forPickedCards((task, seat, card) => sendLoose(task, seat, card, destination(task, seat, card))),
  );
}

const toReceiver = (task: Task): Spot => ({ zone: 'hand', seat: receiverOf(task) });

export const take = byZone(
  sendSlots(toReceiver),
  forPickedCards((task, seat, card) => {
    const { cards, top, filter, shownTo } = task.step;
    const isPlain = cards === 'discards' ? top === null : cards === 'hand' && !filter && shownTo !== 'all';
    const from = cards === 'discards' ? null : seat;
    if (isPlain) task.play.emit({ type: 'CardTaken', data: { from, to: receiverOf(task), card } });
    else sendLoose(task, seat, card, toReceiver(task));
  }),
);

export const giveBack = sending((_task, seat) => ({ zone: 'hand', seat }));

export const put = sending(({ step }) => ({
  zone: step.said.where === 'bottom' ? 'under-deck' : 'deck',
  seat: null,
}));

/** A card that cannot lie in that way is discarded. */
export const place = sending((task, _seat, card) =>
  cardOf(task.play.state, card).ways.some((way) => way === task.step.as)
    ? { zone: 'collection', seat: receiverOf(task) }
    : DISCARDS,
);
