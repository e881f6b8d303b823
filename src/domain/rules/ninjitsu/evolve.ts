import { at } from '../lists.js';
import { type DataOf, isLater, type StoredEvent } from './events.js';
import { beginEffect, evolveEffect, putQuestion } from './evolve-effect.js';
import { evolveLater, withdraw } from './evolve-later.js';
import { takeNote } from './notes.js';
import type { Lasting } from './progress-schemas.js';
import { bitsOf, EVERYONE, hasLeft, type LiesAs, type State } from './state.js';
import { noticeEvent } from './triggers.js';
import {
  addToHand,
  lift,
  place,
  placeOpenly,
  removeFirst,
  removeFromDeck,
  removeFromHand,
  setDeck,
  shownTo,
  takeForPlay,
  transfer,
} from './zones.js';

/** As the turn of `next` begins. */
function isOver({ active, turn }: State, lasting: Lasting, next: number): boolean {
  if (lasting.lasts === 'through-their-turn') return lasting.seat === active && lasting.turn < turn;
  return lasting.lasts === 'this-turn' || (lasting.lasts === 'until-your-turn' && lasting.by === next);
}

function beginTurn(state: State, { seat, turn, extra }: DataOf<'TurnStarted'>): void {
  if (!state.traits.isFirstLanguage) {
    state.locks = state.locks.filter((lock) => lock.seat !== state.active || lock.turn === state.turn);
    state.lasting = state.lasting.filter((lasting) => !isOver(state, lasting, seat));
    state.extraTurns = state.extraTurns.slice(extra ? 1 : 0);
    state.extraPlays = 0;
    state.fired = [];
    state.phase = 'over';
  }
  if (!extra) state.regular = seat;
  state.turn = turn;
  state.active = seat;
  state.stepsThisTurn = 0;
  state.sprung = [];
  state.secretsWithdrawn = 0;
}

function playToCollection(state: State, data: DataOf<'SecretPlayed'>, as: LiesAs): void {
  const { seat, slot, card, from, seenBy } = data;
  takeForPlay(state, seat, card, from);
  const knowers = seenBy === undefined ? 1 << seat : bitsOf(seenBy);
  place(state, seat, { slot, as, card, seenBy: as === 'secret' ? knowers : EVERYONE });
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

function evolveCards(state: State, event: StoredEvent): void {
  switch (event.type) {
    case 'TurnStarted':
      beginTurn(state, event.data);
      return;
    case 'CardDrawn':
      if (state.traits.isFirstLanguage) state.deck.pop();
      else removeFromDeck(state, event.data.card);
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
    case 'ActionPlayed': {
      const { seat, card, from } = event.data;
      takeForPlay(state, seat, card, from);
      beginEffect(state, { card, ability: 'action', seat, victim: null, holdsCard: true });
      return;
    }
    case 'SecretStolen':
      state.question = null;
      turnUp(state, event.data.victim, event.data);
      return;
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
      transfer(state, event.data.other, event.data.seat, event.data.received.slot);
      return;
    case 'TreasureHidden':
      lift(state, event.data.seat, event.data.slot);
      placeOpenly(state, event.data.seat, event.data.slot, 'secret', event.data.card);
      return;
    case 'CardTaken':
      if (event.data.from === null) removeFirst(state.discards, event.data.card);
      else removeFromHand(state, event.data.from, event.data.card);
      addToHand(state, event.data.to, event.data.card);
      return;
    case 'SecretsPeeked': {
      const { seat, of, slots } = event.data;
      const owner = at(state.seats, of);
      owner.collection = owner.collection.map((placed) =>
        slots.includes(placed.slot) ? shownTo(placed, seat) : placed,
      );
      return;
    }
    case 'HandPeeked':
      return;
    case 'SkipImposed':
      at(state.seats, event.data.seat).skips++;
      return;
    case 'TurnSkipped':
      at(state.seats, event.data.seat).skips--;
      beginTurn(state, event.data);
      return;
    case 'DeckShuffled':
    case 'DeckReshuffled':
      setDeck(state, event.data.cards.toReversed(), []);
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
      state.regular = event.data.seat;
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
    default:
      if (isLater(event)) evolveLater(state, event);
      else evolveEffect(state, event);
  }
}

export function evolve(state: State, event: StoredEvent): void {
  const doer = state.effects.at(-1);
  evolveCards(state, event);
  if (doer) takeNote(state, doer, event);
  if (state.traits.listens) noticeEvent(state, event);
  if (event.type !== 'TurnStarted') return;
  state.phase = state.triggers.length > 0 ? 'start' : 'main';
  if (state.phase === 'main') putQuestion(state, { seat: event.data.seat, kind: 'turn', of: null });
}
