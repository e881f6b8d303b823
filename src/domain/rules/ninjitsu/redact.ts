import type { Viewer } from '../ruleset.js';
import type { MovedCard, SeenEvent, StoredEvent } from './events.js';
import { isShownTo, redactLater } from './redact-later.js';
import { seesAs } from './view.js';

function redactMoved(moved: MovedCard, viewer: Viewer): MovedCard {
  const { slot, as, seenBy } = moved;
  return seenBy === null || seenBy.some((seat) => seesAs(viewer, seat)) ? moved : { slot, as, seenBy };
}

export function redact(event: StoredEvent, viewer: Viewer): SeenEvent {
  if (viewer === 'all') return event;
  switch (event.type) {
    case 'DeckShuffled':
    case 'DeckReshuffled':
      return { type: event.type, data: { size: event.data.size, stream: event.data.stream } };
    case 'CardsDealt': {
      const { seat, count } = event.data;
      return viewer === seat ? event : { type: event.type, data: { seat, count } };
    }
    case 'CardDrawn':
      return viewer === event.data.seat ? event : { type: event.type, data: { seat: event.data.seat } };
    case 'SecretPlayed': {
      const { seat, slot, from, seenBy } = event.data;
      if (seenBy === undefined ? viewer === seat : isShownTo(viewer, seenBy)) return event;
      return { type: event.type, data: { seat, slot, ...(from && { from }), ...(seenBy && { seenBy }) } };
    }
    case 'CardMoved': {
      const { from, to, moved } = event.data;
      return { type: event.type, data: { from, to, moved: redactMoved(moved, viewer) } };
    }
    case 'CardsSwapped': {
      const { seat, other } = event.data;
      const given = redactMoved(event.data.given, viewer);
      return {
        type: event.type,
        data: { seat, other, given, received: redactMoved(event.data.received, viewer) },
      };
    }
    case 'CardTaken': {
      const { from, to } = event.data;
      return from === null || viewer === from || viewer === to
        ? event
        : { type: event.type, data: { from, to } };
    }
    case 'SecretsPeeked': {
      const { seat, of, slots } = event.data;
      return viewer === seat || viewer === of ? event : { type: event.type, data: { seat, of, slots } };
    }
    case 'HandPeeked': {
      const { seat, of } = event.data;
      return viewer === seat || viewer === of ? event : { type: event.type, data: { seat, of } };
    }
    case 'CardPicked': {
      const { seat, of, stream, onDeck } = event.data;
      if ((of === null && !onDeck) || viewer === of || viewer === seat) return event;
      return {
        type: event.type,
        data: { seat, of, ...(stream !== undefined && { stream }), ...(onDeck && { onDeck }) },
      };
    }
    // These events are public: everything in them happens face up.
    case 'FirstSeatDrawn':
    case 'TurnStarted':
    case 'TurnSkipped':
    case 'VictoryClaimed':
    case 'TargetReached':
    case 'SeatWithdrew':
    case 'DrawFellShort':
    case 'ActionPlayed':
    case 'TreasurePlayed':
    case 'PermanentPlayed':
    case 'SecretStolen':
    case 'CardStolen':
    case 'SecretRevealed':
    case 'TreasureHidden':
    case 'CardDiscarded':
    case 'SkipImposed':
    case 'TrapTriggered':
    case 'TrapAvoided':
    case 'StepStarted':
    case 'ChoiceAsked':
    case 'StepAccepted':
    case 'StepDeclined':
    case 'SeatChosen':
    case 'ReceiverChosen':
    case 'SlotPicked':
    case 'EffectEnded':
      return event;
    default:
      return redactLater(event, viewer);
  }
}
