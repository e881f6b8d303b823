import { notYetPicked } from '../../rules/ninjitsu/effects/candidates.js';
import type { SeenEvent } from '../../rules/ninjitsu/events.js';
import { movements } from '../../rules/ninjitsu/movements.js';
import type { State } from '../../rules/ninjitsu/state.js';

/** A card once seen in a rival's hand. It is there still, or in one of the secrets played since. */
export interface Trace {
  readonly card: string;
  readonly seat: number;
  slots: number[];
}

/** What a seat remembers from its events that its table no longer shows. */
export class Memory {
  /** Oldest first. */
  traces: Trace[] = [];
  /** Since a reshuffle, the deck can hold only these cards. Null before the first. */
  reshuffled: string[] | null = null;
  /** By seat: the slots that reached its collection, or were turned over there, since its turn last began. */
  readonly newSlots = new Map<number, number[]>();
  private discards: string[] = [];

  constructor(
    private readonly me: number,
    events: readonly SeenEvent[],
    known: State,
  ) {
    for (const event of events) {
      if (known.traits.isFirstLanguage) {
        this.followHands(event);
        this.followDeck(event);
      } else this.followMovements(event, known);
      this.followCollections(event);
    }
  }

  /** Deck language 2 moves cards in too many ways to follow a card that has left a hand unseen. */
  private followMovements(event: SeenEvent, known: State): void {
    if (event.type === 'HandPeeked') return this.followHands(event);
    if (event.type === 'HandWatched' && event.data.cards?.length)
      return this.followHands({
        type: 'HandPeeked',
        data: { seat: this.me, of: event.data.seat, cards: event.data.cards },
      });
    const seatIn = (zone: string): number | null => (zone.startsWith('hand:') ? Number(zone.slice(5)) : null);
    const moved = movements(event, known).map(({ from, to, card }) => ({
      giver: seatIn(from),
      taker: seatIn(to),
      card,
    }));
    for (const { giver, card } of moved) {
      if (giver !== null && card === undefined) this.forgetHand(giver);
      else if (giver !== null && card !== undefined) this.leftHand(giver, card);
    }
    for (const { taker, card } of moved) if (taker !== null && card !== undefined) this.trace(taker, card);
  }

  private followHands({ type, data }: SeenEvent): void {
    switch (type) {
      case 'HandPeeked':
        if (data.cards === undefined) return;
        this.forgetHand(data.of);
        for (const card of data.cards) this.trace(data.of, card);
        return;
      case 'CardTaken':
        if (data.from !== null && data.card === undefined) this.forgetHand(data.from);
        if (data.card === undefined) return;
        if (data.from !== null) this.leftHand(data.from, data.card);
        return this.trace(data.to, data.card);
      case 'ActionPlayed':
      case 'TreasurePlayed':
      case 'PermanentPlayed':
        return this.leftHand(data.seat, data.card);
      case 'CardDiscarded':
        if (data.slot !== null) this.sawSlot(data.slot, data.card);
        else if (data.from === 'hand') this.leftHand(data.seat, data.card);
        return;
      case 'SecretPlayed':
        for (const trace of this.traces) if (trace.seat === data.seat) trace.slots.push(data.slot);
        return;
      case 'SecretStolen':
      case 'SecretRevealed':
        return this.sawSlot(data.slot, data.card);
      case 'SecretsPeeked':
        return data.slots.forEach((slot, index) => this.sawSlot(slot, data.cards?.[index]));
      case 'CardMoved':
        return this.sawSlot(data.moved.slot, data.moved.card);
      case 'CardsSwapped':
        this.sawSlot(data.given.slot, data.given.card);
        return this.sawSlot(data.received.slot, data.received.card);
      default:
        return;
    }
  }

  private followDeck({ type, data }: SeenEvent): void {
    if (type === 'CardDiscarded' || (type === 'EffectEnded' && data.discarded)) {
      this.discards.push(data.card);
    } else if (type === 'CardTaken' && data.from === null && data.card !== undefined) {
      this.discards = notYetPicked(this.discards, [data.card]);
    } else if (type === 'DeckReshuffled') {
      this.reshuffled = this.discards;
      this.discards = [];
    } else if (type === 'CardDrawn' && this.reshuffled !== null && data.card !== undefined) {
      this.reshuffled = notYetPicked(this.reshuffled, [data.card]);
    }
  }

  private followCollections({ type, data }: SeenEvent): void {
    if (type === 'TurnStarted') this.newSlots.set(data.seat, []);
    else if (type === 'CardMoved') this.newSlots.get(data.to)?.push(data.moved.slot);
    else if (type === 'CardsSwapped') {
      this.newSlots.get(data.seat)?.push(data.received.slot);
      this.newSlots.get(data.other)?.push(data.given.slot);
    } else if (type === 'CardSent' && data.slot !== null)
      this.newSlots.get(data.to.seat ?? -1)?.push(data.slot);
    else if (type === 'AttachmentEnded') this.newSlots.get(data.returned?.to ?? -1)?.push(data.host);
    else if (
      'slot' in data &&
      'seat' in data &&
      data.slot !== null &&
      data.seat !== null &&
      type !== 'SlotPicked'
    ) {
      this.newSlots.get(data.seat)?.push(data.slot);
    }
  }

  private trace(seat: number, card: string): void {
    if (seat !== this.me) this.traces.push({ card, seat, slots: [] });
  }

  forgetHand(seat: number): void {
    this.traces = this.traces.filter((trace) => trace.seat !== seat);
  }

  private leftHand(seat: number, card: string): void {
    this.dropNewest((trace) => trace.seat === seat && trace.card === card);
  }

  private sawSlot(slot: number, card: string | undefined): void {
    if (card === undefined) return;
    this.dropNewest((trace) => trace.card === card && trace.slots.includes(slot));
    for (const trace of this.traces) trace.slots = trace.slots.filter((other) => other !== slot);
  }

  /** Any copy may be the one that was seen. Older traces claim less, so they stay true whichever copy it was. */
  private dropNewest(matches: (trace: Trace) => boolean): void {
    const index = this.traces.findLastIndex(matches);
    if (index >= 0) this.traces.splice(index, 1);
  }
}
