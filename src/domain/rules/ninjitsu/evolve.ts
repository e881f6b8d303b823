import { at } from '../lists.js';
import type { StoredEvent } from './events.js';
import { beginEffect, evolveEffect, putQuestion } from './evolve-effect.js';
import { EVERYONE, hasLeft, type LiesAs, type State } from './state.js';
import {
  addToHand,
  lift,
  place,
  placeOpenly,
  removeFirst,
  removeFromHand,
  shownTo,
  transfer,
} from './zones.js';

type DataOf<Type> = Extract<StoredEvent, { type: Type }>['data'];

function beginTurn(state: State, { seat, turn }: DataOf<'TurnStarted'>): void {
  state.turn = turn;
  state.active = seat;
  state.stepsThisTurn = 0;
  state.sprung = [];
  state.secretsWithdrawn = 0;
}

function playFromHand(state: State, seat: number, card: string): void {
  removeFromHand(state, seat, card);
  state.question = null;
  const asker = state.effects.at(-1);
  if (asker !== undefined) asker.played++;
}

function playToCollection(state: State, { seat, slot, card }: DataOf<'TreasurePlayed'>, as: LiesAs): void {
  playFromHand(state, seat, card);
  place(state, seat, { slot, as, card, seenBy: as === 'secret' ? 1 << seat : EVERYONE });
  state.nextSlot = slot + 1;
}

function turnUp(state: State, holder: number, { seat, slot, card, kept }: DataOf<'SecretRevealed'>): void {
  lift(state, holder, slot);
  if (kept) placeOpenly(state, seat, slot, 'treasure', card);
  else state.turnedUp = card;
}

function discard(state: State, { seat, card, from, slot }: DataOf<'CardDiscarded'>): void {
  if (slot !== null) {
    if (lift(state, seat, slot).as === 'secret' && hasLeft(state, seat)) state.secretsWithdrawn++;
  } else if (from === 'hand') removeFromHand(state, seat, card);
  else state.turnedUp = null;
  state.discards.push(card);
}

function withdraw(state: State, seat: number): void {
  const leaver = at(state.seats, seat);
  leaver.left = true;
  leaver.skips = 0;
  // Another seat's turn stays open. An effect's choice is asked anew, if it still has to be.
  if (state.question?.kind !== 'turn' || state.question.seat === seat) state.question = null;
}

export function evolve(state: State, event: StoredEvent): void {
  switch (event.type) {
    case 'TurnStarted':
      beginTurn(state, event.data);
      putQuestion(state, { seat: event.data.seat, kind: 'turn', of: null });
      return;
    case 'CardDrawn':
      state.deck.pop();
      addToHand(state, event.data.seat, event.data.card);
      state.question = null;
      return;
    case 'TreasurePlayed': {
      playToCollection(state, event.data, 'treasure');
      return;
    }
    case 'SecretPlayed': {
      playToCollection(state, event.data, 'secret');
      return;
    }
    case 'PermanentPlayed': {
      playToCollection(state, event.data, 'permanent');
      return;
    }
    case 'ActionPlayed':
      playFromHand(state, event.data.seat, event.data.card);
      {
        beginEffect(state, event.data.card, event.data.seat, null, true);
        return;
      }
    case 'SecretStolen':
      state.question = null;
      {
        turnUp(state, event.data.victim, event.data);
        return;
      }
    case 'SecretRevealed': {
      turnUp(state, event.data.seat, event.data);
      return;
    }
    case 'CardDiscarded': {
      discard(state, event.data);
      return;
    }
    case 'CardStolen': {
      transfer(state, event.data.victim, event.data.seat, event.data.slot);
      return;
    }
    case 'CardMoved': {
      transfer(state, event.data.from, event.data.to, event.data.moved.slot);
      return;
    }
    case 'CardsSwapped':
      transfer(state, event.data.seat, event.data.other, event.data.given.slot);
      {
        transfer(state, event.data.other, event.data.seat, event.data.received.slot);
        return;
      }
    case 'TreasureHidden':
      lift(state, event.data.seat, event.data.slot);
      {
        placeOpenly(state, event.data.seat, event.data.slot, 'secret', event.data.card);
        return;
      }
    case 'CardTaken':
      if (event.data.from === null) removeFirst(state.discards, event.data.card);
      else removeFromHand(state, event.data.from, event.data.card);
      {
        addToHand(state, event.data.to, event.data.card);
        return;
      }
    case 'SecretsPeeked': {
      const { seat, of } = event.data;
      const owner = at(state.seats, of);
      owner.collection = owner.collection.map((placed) => shownTo(placed, seat));
      return;
    }
    case 'HandPeeked':
      return;
    case 'SkipImposed':
      at(state.seats, event.data.seat).skips++;
      return;
    case 'TurnSkipped':
      at(state.seats, event.data.seat).skips--;
      {
        beginTurn(state, event.data);
        return;
      }
    case 'DeckShuffled':
    case 'DeckReshuffled':
      state.deck = event.data.cards.toReversed();
      state.discards = [];
      state.question = null;
      return;
    case 'DrawFellShort':
      state.question = null;
      return;
    case 'CardsDealt':
      state.deck.length -= event.data.count;
      at(state.seats, event.data.seat).hand = event.data.cards.toSorted();
      return;
    case 'FirstSeatDrawn':
      state.active = event.data.seat;
      return;
    case 'VictoryClaimed':
      state.winner = event.data.upheld ? event.data.seat : null;
      state.question = null;
      return;
    case 'TargetReached':
      state.winner = event.data.seat;
      state.question = null;
      return;
    case 'SeatWithdrew': {
      withdraw(state, event.data.seat);
      return;
    }
    default: {
      evolveEffect(state, event);
      return;
    }
  }
}
