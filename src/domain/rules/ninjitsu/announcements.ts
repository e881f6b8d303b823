import { at } from '../lists.js';
import { isForbidden } from './collection.js';
import { matches } from './counts.js';
import { holds, scopeOf } from './conditions.js';
import { PLAYED_AS } from './decks/step-fields.js';
import type { PlayedFrom } from './later-events.js';
import type { AnnouncedMove } from './progress-schemas.js';
import { cardOf, EVERYONE, opponentsOf, placedAt, seatsIn, type Announcement, type State } from './state.js';
import type { NinjitsuPlay } from './types.js';

/** A move that is about to be made. */
export interface Intent extends Pick<AnnouncedMove, 'seat' | 'as' | 'target' | 'slot'> {
  readonly card: string | null;
  readonly seenBy: number;
}

export const isTheft = ({ as }: Pick<Intent, 'as'>): boolean =>
  as === 'secret-theft' || as === 'treasure-theft';

/** A card is on its way. */
export const isPlay = ({ as }: Pick<Intent, 'as'>): boolean =>
  as === 'reaction' || PLAYED_AS.some((way) => way === as);

/** It is an ability in progress, which has come to a seat. */
export const isUnderWay = ({ as }: Pick<Intent, 'as'>): boolean => as === 'hit' || as === 'trap';

export function withoutCard(seat: number, as: Intent['as'], target: number | null = null): Intent {
  return { seat, as, target, slot: null, card: null, seenBy: EVERYONE };
}

/** The announcement that is to be settled before any effect goes on. */
export function openAnnouncement({ announcements, effects }: State): Announcement | undefined {
  const last = announcements.at(-1);
  return last && last.depth >= effects.length ? last : undefined;
}

/** The card that a move is about, if all can see it. A move that waits has `depth` effects beneath it. */
export function faceOf(state: State, move: Intent, depth = state.effects.length): string | null {
  const { as, card, target, slot } = move;
  if (isUnderWay(move)) return state.effects[depth - 1]?.card ?? null;
  if (as === 'treasure-theft' && target !== null && slot !== null) return placedAt(state, target, slot).card;
  return as === 'secret' ? null : card;
}

/** Whether the seat could answer the move with this card, if it held one. */
export function answers(state: State, seat: number, reaction: string, intent: Intent): boolean {
  const answer = cardOf(state, reaction).answers;
  if (!answer?.to.includes(intent.as)) return false;
  if ((isTheft(intent) || isUnderWay(intent) || answer.onYou) && intent.target !== seat) return false;
  const face = answer.filter && faceOf(state, intent);
  if (answer.filter && (face === null || !matches(state, face, answer.filter))) return false;
  return answer.condition === null || holds(state, scopeOf(seat, intent.seat), answer.condition);
}

function copiesInSight(state: State, card: string, intent: Intent, from: PlayedFrom): number {
  const shownIn = (cards: readonly Pick<Intent, 'card' | 'seenBy'>[]): number =>
    cards.reduce((count, each) => count + Number(each.card === card && each.seenBy === EVERYONE), 0);
  const inSight = state.seats.reduce(
    (count, { collection }) => count + shownIn(collection),
    shownIn(state.announcements) + (from === 'discards' ? 0 : shownIn([intent])),
  );
  const held = state.effects.filter((effect) => effect.holdsCard && effect.card === card);
  const onDeck = state.deckSeenBy.filter(
    (seenBy, index) => seenBy === EVERYONE && state.deck.at(-1 - index) === card,
  );
  const twice = from === 'deck' && intent.card === card && onDeck.length > 0 ? 1 : 0;
  return inSight + held.length + onDeck.length - twice + state.discards.filter((id) => id === card).length;
}

/** The seats that could answer, by public knowledge alone. */
function seatsToAsk(state: State, intent: Intent, from: PlayedFrom): number[] {
  const unseen = state.traits.reactions.filter(
    (card) =>
      cardOf(state, card).answers?.to.includes(intent.as) &&
      copiesInSight(state, card, intent, from) < cardOf(state, card).copies,
  );
  if (unseen.length === 0) return [];
  return opponentsOf(state, intent.seat)
    .filter(
      (seat) =>
        at(state.seats, seat).hand.length > 0 &&
        !isForbidden(state, seat, 'reaction') &&
        unseen.some((card) => answers(state, seat, card, intent)),
    )
    .sort((a, b) => a - b);
}

/** Announces the move if any seat could answer it, and says whether it did. A reaction is always announced. */
export function announce(
  play: NinjitsuPlay,
  intent: Intent,
  from?: PlayedFrom,
  pending: number[] = [],
): boolean {
  const { state } = play;
  if (!state.traits.answered[intent.as] && intent.as !== 'reaction') return false;
  const { seat, as, target, slot, card, seenBy } = intent;
  const asked = seatsToAsk(state, intent, from);
  if (asked.length === 0 && as !== 'reaction') return false;
  const last = state.announcements.at(-1)?.id ?? 0;
  const data = {
    id: last + 1,
    seat,
    by: (isTheft(intent) ? state.effects.at(-1)?.seat : undefined) ?? seat,
    as,
    target,
    slot,
    answers: as === 'reaction' ? last : null,
    depth: state.effects.length,
    asked,
    seenBy: seatsIn(state, seenBy),
    pending,
    ...(from && { from }),
    ...(card !== null && { card }),
  };
  play.emit({ type: 'MoveAnnounced', data });
  return true;
}

export function endAnnouncement(
  play: NinjitsuPlay,
  { id, seat, as, card }: Announcement,
  outcome: 'stands' | 'cancelled' | 'void',
): void {
  play.emit({ type: 'MoveSettled', data: { id, seat, as, outcome, discarded: card } });
}
