import type { Verb } from '../../rules/ninjitsu/decks/step-schema.js';
import type { Placed } from '../../rules/ninjitsu/state.js';
import type { Outlook } from './outlook.js';

const REMOVES: readonly Verb[] = ['discard', 'return', 'take', 'put'];

/** The merit of a verb done to cards of the owner's collection, apart from any traps that it springs. */
export function shiftMerit(
  outlook: Outlook,
  verb: Verb,
  owner: number,
  receiver: number,
  cards: readonly Placed[],
): number {
  const turnsOver = verb === 'reveal' || verb === 'hide';
  const holder = turnsOver ? owner : receiver;
  let [lost, won, perks] = [0, 0, 0];
  for (const placed of cards) {
    const card = outlook.cardSeen(placed);
    lost += outlook.standing(owner).pointsOf(card, placed.as, placed.as);
    perks -= outlook.perkMerit(owner, card, placed.as);
    if (verb === 'return' || verb === 'take')
      perks += outlook.favour(verb === 'take' ? receiver : owner) * outlook.lore.meanKeepValue;
    if (REMOVES.includes(verb)) continue;
    const turnedUp = placed.as === 'secret' && (verb === 'steal' || verb === 'reveal');
    const as = verb === 'hide' ? 'secret' : turnedUp ? 'treasure' : placed.as;
    won += outlook.standing(holder).pointsOf(card, as, turnsOver ? placed.as : null);
    perks += outlook.perkMerit(holder, card, as);
    if (verb === 'reveal') perks += outlook.favour(owner) * -outlook.weights.peek;
  }
  if (holder === owner) return perks + outlook.pointsMerit(owner, won - lost);
  return perks + outlook.pointsMerit(owner, -lost) + outlook.pointsMerit(holder, won);
}

export function swapMerit(
  outlook: Outlook,
  seat: number,
  given: Placed,
  other: number,
  taken: Placed,
): number {
  const change = (holder: number, out: Placed, into: Placed): number => {
    const standing = outlook.standing(holder);
    const won = standing.pointsOf(outlook.cardSeen(into), into.as, null);
    return outlook.pointsMerit(holder, won - standing.pointsOf(outlook.cardSeen(out), out.as, out.as));
  };
  return change(seat, given, taken) + change(other, taken, given);
}
