import { at } from '../lists.js';
import { thiefAbove } from './attachments.js';
import { NO_STEP } from './decks/compile-steps.js';
import type { DataOf, LaterEvent } from './events.js';
import { beginEffect, putQuestion } from './evolve-effect.js';
import { beginReaction, noteAnnouncement, noteAnswer, turnAction } from './evolve-reaction.js';
import { MAX_EXTRA_PLAYS } from './limits.js';
import { subjectOf } from './notes.js';
import { NO_NOTES, NOTHING } from './progress-schemas.js';
import { bitsOf, findPlaced, innermost, stepOf, type State } from './state.js';
import {
  addToHand,
  lift,
  place,
  placeOpenly,
  removeFromDeck,
  removeFromHand,
  removeLast,
  setDeck,
  takeForPlay,
  transfer,
} from './zones.js';

function send(
  state: State,
  { from, to, slot, isSecret, isCurse, locked, seenBy, card }: DataOf<'CardSent'>,
): void {
  if (from.zone === 'collection') lift(state, from.seat ?? -1, slot ?? -1);
  else if (from.zone === 'hand') removeFromHand(state, from.seat ?? -1, card);
  else if (from.zone === 'discards') removeLast(state.discards, card);
  else if (from.zone === 'effects') innermost(state).holdsCard = false;
  else removeFromDeck(state, card);

  const seat = to.seat ?? -1;
  if (to.zone === 'hand') addToHand(state, seat, card);
  else if (to.zone === 'discards') state.discards.push(card);
  else if (to.zone === 'under-deck') state.deck.unshift(card);
  else if (to.zone === 'deck') setDeck(state, [...state.deck, card], [bitsOf(seenBy), ...state.deckSeenBy]);
  else
    place(state, seat, {
      slot: state.nextSlot++,
      as: isSecret ? 'secret' : isCurse ? 'curse' : 'treasure',
      card,
      seenBy: bitsOf(seenBy),
    });
  if (locked) state.locks = [...state.locks, { seat, card, turn: state.turn }];
}

function passHands(state: State, { passes }: DataOf<'HandsPassed'>): void {
  for (const { from, cards = [] } of passes) {
    for (const card of cards) removeFromHand(state, from, card);
    if (at(state.seats, from).hand.length === 0)
      state.locks = state.locks.filter(({ seat }) => seat !== from);
  }
  for (const { to, cards = [] } of passes) for (const card of cards) addToHand(state, to, card);
}

function detach(state: State, { slot, card, host, discardedBy, returned }: DataOf<'AttachmentEnded'>): void {
  const backTo = state.attachments.find((attachment) => attachment.slot === slot)?.backTo ?? null;
  const heir = backTo === null ? undefined : thiefAbove(state, slot);
  state.attachments = state.attachments.flatMap((attachment) => {
    if (attachment.slot === slot) return [];
    return [attachment === heir ? { ...attachment, backTo } : attachment];
  });
  if (returned) transfer(state, returned.from, returned.to, host);
  if (discardedBy === null) return;
  lift(state, discardedBy, slot);
  state.discards.push(card);
}

function takeBranch(state: State, { seat, branch }: DataOf<'BranchTaken'>): void {
  const effect = innermost(state);
  const { branches, namesThem, depth } = stepOf(state, effect);
  const round = effect.seats.slice(effect.seats.indexOf(seat) + 1);
  const { notes } = effect;
  effect.notes = notes && {
    ...notes,
    branch: branches[branch] ?? NO_STEP,
    rounds: [...notes.rounds.slice(0, depth), round],
    them: namesThem ? seat : notes.them,
  };
  effect.seats = [];
  state.question = null;
}

/** The seat is told what all know, and nothing that only the card's player has seen. */
function handOver(state: State, { seat, card, trigger }: DataOf<'StepsHandedOver'>): void {
  const giver = innermost(state);
  const { slot, named, namedBy, remembered, winner, it } = giver.notes ?? NO_NOTES;
  giver.seats = giver.seats.slice(giver.seats.indexOf(seat) + 1);
  const known = {
    slot,
    named,
    namedBy,
    remembered,
    winner,
    it: it.cards.every(({ isOpen }) => isOpen) ? it : NOTHING,
  };
  const effect = { card, seat, ability: 'trigger', victim: giver.victim, holdsCard: false } as const;
  beginEffect(state, effect, { ...known, trigger, them: giver.seat });
}

/** Takes a seat out of play, because it has left or lost. */
export function withdraw(state: State, seat: number): void {
  const leaver = at(state.seats, seat);
  leaver.left = true;
  leaver.skips = 0;
  // Another seat's turn stays open. An effect's choice is asked anew, if it still has to be.
  const { kind, seat: asked } = state.question ?? {};
  if ((kind !== 'turn' && kind !== 'extra-play') || asked === seat) state.question = null;
  const others = <Item extends { seat: number }>(items: readonly Item[]): Item[] =>
    items.filter((item) => item.seat !== seat);
  for (const effect of state.effects) {
    effect.notes &&= { ...effect.notes, passed: effect.notes.passed.filter(({ of }) => of !== seat) };
  }
  state.triggers = others(state.triggers);
  state.locks = others(state.locks);
  state.lasting = others(state.lasting).filter(({ by, lasts }) => by !== seat || lasts !== 'until-your-turn');
  state.extraTurns = state.extraTurns.filter((other) => other !== seat);
  state.lost = state.lost.filter((other) => other !== seat);
  state.announcements = state.announcements.map((announcement) => ({
    ...announcement,
    asked: announcement.asked.filter((other) => other !== seat),
    reactions: others(announcement.reactions),
  }));
}

/** Folds the events that version 2 of the rules adds. */
export function evolveLater(state: State, { type, data }: LaterEvent): void {
  switch (type) {
    case 'MoveAnnounced':
      return noteAnnouncement(state, data);
    case 'ReactionGiven':
      return noteAnswer(state, data);
    case 'ReactionPlayed':
      return beginReaction(state, data);
    case 'ActionTurned':
      return turnAction(state, data);
    case 'MoveSettled':
      state.announcements = state.announcements.filter(({ id }) => id !== data.id);
      if (data.discarded !== null) state.discards.push(data.discarded);
      return;
    case 'CursePlayed':
      takeForPlay(state, data.seat, data.card, data.from);
      return placeOpenly(state, data.target, state.nextSlot++, 'curse', data.card);
    case 'CurseCured':
    case 'CardShielded':
      state.question = null;
      state.discards.push(lift(state, data.seat, data.slot).card);
      return;
    case 'CardSent':
      return send(state, data);
    case 'HandWatched':
      state.watchers = state.watchers.with(data.seat, bitsOf(data.seenBy));
      state.unshown &= ~(1 << data.seat);
      return;
    case 'HandsPassed':
      return passHands(state, data);
    case 'PickingStopped':
    case 'CardNamed':
      state.question = null;
      return;
    // Cards that one seat has picked up are no longer where the others saw them.
    case 'DeckPeeked':
      state.deckSeenBy = [
        ...data.cards.map(() => bitsOf(data.seenBy)),
        ...state.deckSeenBy.slice(data.count),
      ];
      return;
    case 'DeckArranged':
      return setDeck(
        state,
        [...state.deck.slice(0, -data.count), ...data.cards.toReversed()],
        state.deckSeenBy,
      );
    case 'DeckMixed':
      if (data.added.length > 0) state.discards = [];
      return setDeck(state, data.cards.toReversed(), []);
    case 'CardAttached':
      state.attachments = [
        ...state.attachments,
        { slot: data.slot, card: data.card, host: data.host, backTo: data.backTo },
      ];
      return;
    case 'AttachmentMoved':
      return transfer(state, data.from, data.to, data.slot);
    case 'CountersChanged':
      state.counters = [
        ...state.counters.filter(({ slot }) => slot !== data.slot && findPlaced(state, slot)),
        { slot: data.slot, count: data.count },
      ];
      return;
    case 'AttachmentEnded':
      return detach(state, data);
    case 'AbilityTriggered': {
      const { card, seat, trigger, slot, them } = data;
      state.triggers = state.triggers.slice(1);
      const notes = { trigger, slot, them, it: subjectOf(state, data) };
      return beginEffect(state, { card, seat, ability: 'trigger', victim: null, holdsCard: false }, notes);
    }
    case 'ActionCopied':
      innermost(state).played++;
      return beginEffect(state, { ...data, ability: 'action', victim: null, holdsCard: false });
    case 'StepsHandedOver':
      return handOver(state, data);
    case 'EffectsApplied':
      state.lasting = [...state.lasting, data];
      return;
    case 'TurnCutShort':
      if (state.phase === 'start') state.phase = 'main';
      state.extraPlays = MAX_EXTRA_PLAYS;
      return;
    case 'CardSurfaced':
      removeFromDeck(state, data.card);
      state.discards.push(data.card);
      state.question = null;
      return;
    case 'BranchTaken':
      return takeBranch(state, data);
    case 'TurnResumed':
      state.phase = 'main';
      return putQuestion(state, { seat: data.seat, kind: 'turn', of: null });
    case 'ExtraPlayOffered':
      state.extraPlays++;
      return putQuestion(state, { seat: data.seat, kind: 'extra-play', of: null });
    case 'ExtraPlayDeclined':
      state.extraPlays = MAX_EXTRA_PLAYS;
      state.question = null;
      return;
    case 'TurnEnding':
      state.phase = 'over';
      return;
    case 'ExtraTurnGranted':
      state.extraTurns = [...state.extraTurns, data.seat];
      return;
    case 'OrderReversed':
      state.isReversed = !state.isReversed;
      return;
    case 'SeatWon':
      state.winner = data.seat;
      return;
    case 'SeatLost':
      withdraw(state, data.seat);
      state.lost = [...state.lost, data.seat];
      return;
    case 'NumberKept':
    case 'BidSettled':
    case 'CardsChosen':
    case 'CardsShown':
    case 'CardAskedFor':
      return;
  }
}
