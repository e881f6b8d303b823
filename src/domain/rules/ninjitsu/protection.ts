import { at } from '../lists.js';
import { holds, scopeOf } from './conditions.js';
import { matches } from './counts.js';
import type { Ongoing } from './decks/schema.js';
import type { Verb } from './decks/step-schema.js';
import { mutedFor, ongoingOf, total } from './ongoing.js';
import type { Attachment } from './progress-schemas.js';
import { cardOf, type Placed, type State } from './state.js';

/** What a seat or its card may be protected from. */
export interface Threat {
  readonly verb: Verb | 'curse';
  readonly by: number | null;
  readonly isAction: boolean;
}

/** Plain protection keeps a card where it is, and does not keep it from being seen or chosen. */
const HARMLESS: readonly Threat['verb'][] = ['hide', 'pick', 'copy', 'peek', 'reveal'];

export const threatBy = (by: number, verb: Threat['verb']): Threat => ({ verb, by, isAction: false });

function isListed({ against, evenYou }: Ongoing, seat: number, threat: Threat | null): boolean {
  if (threat === null || (threat.by === seat && !evenYou)) return false;
  return against?.some((word) => word === threat.verb || (word === 'action' && threat.isAction)) ?? true;
}

function covers(state: State, effect: Ongoing, guard: Placed, placed: Placed): boolean {
  const { protects } = effect;
  if (protects === 'this') return guard === placed;
  return (
    (protects === placed.as || (protects === 'collection' && placed.as !== 'curse')) &&
    !(effect.others && guard === placed) &&
    (placed.as === 'secret' || matches(state, placed.card, effect))
  );
}

/** The slots of a seat's cards that the threat passes by. Without one, those that have plain protection. */
export function protectedSlots(state: State, seat: number, threat: Threat | null = null): readonly number[] {
  const isGuarding = ({ card }: Attachment): boolean => cardOf(state, card).attach?.protects ?? false;
  const hasGuard =
    state.traits.effects.protects && total(state, seat, ({ protects }) => (protects ? 1 : 0)) > 0;
  if (!hasGuard && !state.attachments.some(isGuarding)) return [];
  const stopsPlainly =
    threat === null || (threat.verb === 'attach' ? threat.by !== seat : !HARMLESS.includes(threat.verb));
  const stops = (effect: Ongoing): boolean =>
    effect.against ? isListed(effect, seat, threat) : stopsPlainly;
  const isProtected = (placed: Placed): boolean =>
    (stopsPlainly && state.attachments.some((each) => each.host === placed.slot && isGuarding(each))) ||
    total(state, seat, (effect, _holder, guard) =>
      Number(covers(state, effect, guard, placed) && stops(effect)),
    ) > 0;
  return at(state.seats, seat)
    .collection.filter(isProtected)
    .map(({ slot }) => slot);
}

/** Whether a step, theft or curse passes the seat by altogether. */
export function isSpared(state: State, seat: number, threat: Threat, isOnHand = false): boolean {
  if (state.traits.isFirstLanguage || !state.traits.effects.protects) return false;
  const spares = (effect: Ongoing): boolean =>
    (effect.protects === 'you' || (effect.protects === 'hand' && isOnHand)) && isListed(effect, seat, threat);
  return total(state, seat, (effect) => Number(spares(effect))) > 0;
}

/** The first of the seat's cards that would be discarded in place of this one. */
export function shieldOf(state: State, seat: number, placed: Placed): Placed | undefined {
  if (!state.traits.effects.shields || placed.as === 'curse') return undefined;
  const muted = mutedFor(state, seat);
  return at(state.seats, seat).collection.find(
    (shield) =>
      shield.slot !== placed.slot &&
      ongoingOf(state, muted, shield).some(
        (effect) =>
          (effect.shields === placed.as || effect.shields === 'collection') &&
          holds(state, scopeOf(seat, seat, shield.slot), effect),
      ),
  );
}
