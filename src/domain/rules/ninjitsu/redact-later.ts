import type { Viewer } from '../ruleset.js';
import type { LaterEvent, SeenEvent } from './events.js';

export function isShownTo(viewer: Viewer, seenBy: readonly number[] | null): boolean {
  return seenBy === null || seenBy.some((seat) => seat === viewer);
}

/** Redacts the events that version 2 of the rules adds, for a seat or a spectator. */
export function redactLater(event: LaterEvent, viewer: Viewer): SeenEvent {
  const { type, data } = event;
  switch (type) {
    case 'MoveAnnounced': {
      const { id, seat, by, as, target, slot, answers, depth, asked, seenBy, pending, from } = data;
      if (isShownTo(viewer, seenBy)) return event;
      return {
        type,
        data: {
          id,
          seat,
          by,
          as,
          target,
          slot,
          answers,
          depth,
          asked,
          seenBy,
          pending,
          ...(from && { from }),
        },
      };
    }
    case 'ReactionGiven':
      return viewer === data.seat ? event : { type, data: { seat: data.seat } };
    case 'CardSent': {
      const { from, to, slot, isSecret, locked, seenBy } = data;
      return isShownTo(viewer, seenBy) ? event : { type, data: { from, to, slot, isSecret, locked, seenBy } };
    }
    case 'HandWatched':
      return viewer === data.seat || isShownTo(viewer, data.seenBy)
        ? event
        : { type, data: { seat: data.seat, seenBy: data.seenBy } };
    case 'HandsPassed': {
      const passes = data.passes.map((pass) => {
        const { from, to, count } = pass;
        return viewer === from || viewer === to ? pass : { from, to, count };
      });
      return { type, data: { passes } };
    }
    case 'DeckPeeked':
      return isShownTo(viewer, data.seenBy)
        ? event
        : { type, data: { seat: data.seat, count: data.count, seenBy: data.seenBy } };
    case 'DeckArranged':
      return viewer === data.seat ? event : { type, data: { seat: data.seat, count: data.count } };
    case 'DeckMixed':
      return { type, data: { size: data.size, added: data.added, stream: data.stream } };
    // These events are public: everything in them happens face up.
    case 'ReactionPlayed':
    case 'MoveSettled':
    case 'ActionTurned':
    case 'CardSurfaced':
    case 'BidSettled':
    case 'StepsHandedOver':
    case 'EffectsApplied':
    case 'NumberKept':
    case 'TurnCutShort':
    case 'CursePlayed':
    case 'CurseCured':
    case 'CardsChosen':
    case 'CardsShown':
    case 'PickingStopped':
    case 'CardNamed':
    case 'CardAskedFor':
    case 'CardAttached':
    case 'AttachmentMoved':
    case 'CardShielded':
    case 'CountersChanged':
    case 'AttachmentEnded':
    case 'AbilityTriggered':
    case 'ActionCopied':
    case 'BranchTaken':
    case 'TurnResumed':
    case 'ExtraPlayOffered':
    case 'ExtraPlayDeclined':
    case 'TurnEnding':
    case 'ExtraTurnGranted':
    case 'OrderReversed':
    case 'SeatWon':
    case 'SeatLost':
      return event;
  }
}
