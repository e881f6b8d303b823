import type { Moment } from './decks/ongoing-fields.js';
import type { StoredEvent } from './events.js';
import { REMEMBERED_TURNS } from './limits.js';
import { hasLeft, type State } from './state.js';

/** Something that a seat did, or had done to it, as triggers and conditions know it. */
export interface Doing {
  readonly moment: Moment;
  readonly seat: number;
  /** The other seat in a theft or a curse. */
  readonly other?: number | undefined;
  /** The slot of the card that it was about. */
  readonly slot?: number | undefined;
  /** That card, if all saw it. */
  readonly card?: string | undefined;
}

/** Who has a card discarded by the event, and which. */
export function discardIn(state: State, { type, data }: StoredEvent): { seat: number; card: string } | null {
  const by = (seat: number | null | undefined, card: string): { seat: number; card: string } | null =>
    typeof seat === 'number' && !hasLeft(state, seat) ? { seat, card } : null;
  if (type === 'CardDiscarded' || type === 'CardShielded' || type === 'CurseCured')
    return by(data.seat, data.card);
  if (type === 'AttachmentEnded') return by(data.discardedBy, data.card);
  return type === 'CardSent' && data.to.zone === 'discards'
    ? by(state.effects.at(-1)?.seat, data.card)
    : null;
}

const played = (moment: Moment, play: Omit<Doing, 'moment'>): Doing[] => [
  { ...play, moment },
  { ...play, moment: 'play' },
];

/** What an event that has just been folded amounts to. */
export function doingsIn(state: State, event: StoredEvent): Doing[] {
  const { type, data } = event;
  switch (type) {
    case 'TurnStarted':
      return [{ moment: 'turn-start', seat: data.seat }];
    case 'TurnEnding':
      return [{ moment: 'turn-end', seat: data.seat }];
    case 'CardDrawn':
    case 'CardSurfaced': {
      const moments: Moment[] = state.effects.length === 0 ? ['draw', 'draw-move'] : ['draw'];
      return moments.map((moment) => ({ moment, seat: data.seat }));
    }
    case 'SecretStolen':
    case 'CardStolen':
      return [
        { ...data, moment: 'steal', other: data.victim },
        { ...data, moment: 'robbed', seat: data.victim, other: data.seat },
      ];
    case 'TrapTriggered':
      return [{ ...data, moment: 'trap', other: data.victim }];
    case 'SecretRevealed':
      return [{ ...data, moment: 'turned-up' }];
    case 'CurseCured':
      return (['cure', 'discard'] as const).map((moment) => ({ moment, seat: data.seat, card: data.card }));
    case 'ReactionPlayed':
      return [{ ...data, moment: 'reaction' }];
    case 'ActionPlayed':
      return played('action', data);
    case 'SecretPlayed':
      return played('secret', { seat: data.seat, slot: data.slot });
    case 'TreasurePlayed':
      return played('treasure', data);
    case 'PermanentPlayed':
      return played('permanent', data);
    case 'CursePlayed':
      return [...played('curse', data), { ...data, moment: 'cursed', seat: data.target, other: data.seat }];
    default: {
      const discard = discardIn(state, event);
      return discard ? [{ ...discard, moment: 'discard' }] : [];
    }
  }
}

export function rememberDoings(state: State, doings: readonly Doing[]): void {
  const { turn } = state;
  for (const { seat, moment } of doings) {
    const kept = state.deeds.filter(
      (deed) =>
        deed.turn > turn - REMEMBERED_TURNS &&
        (deed.turn < turn || deed.seat !== seat || deed.moment !== moment),
    );
    state.deeds = [...kept, { seat, moment, turn }];
  }
}
