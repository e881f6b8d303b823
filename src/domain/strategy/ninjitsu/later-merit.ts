import { at } from '../../rules/lists.js';
import { openAnnouncement } from '../../rules/ninjitsu/announcements.js';
import { timesOf } from '../../rules/ninjitsu/counts.js';
import { holds } from '../../rules/ninjitsu/conditions.js';
import { isBlock, isChoice, listFrom, NO_STEP, type Step } from '../../rules/ninjitsu/decks/compile-steps.js';
import type { Card, LiesAs } from '../../rules/ninjitsu/decks/compile.js';
import type { Condition, Conditional } from '../../rules/ninjitsu/decks/vocabulary.js';
import { isGiven } from '../../rules/ninjitsu/decks/compile-steps.js';
import { zoneOf } from '../../rules/ninjitsu/effects/candidates.js';
import { seatsNamed } from '../../rules/ninjitsu/effects/listing.js';
import { CARDS_PER_DRAW, MAX_COUNT } from '../../rules/ninjitsu/limits.js';
import { NO_NOTES } from '../../rules/ninjitsu/progress-schemas.js';
import {
  cardOf,
  findPlaced,
  hasSeen,
  opponentsOf,
  seatsFrom,
  type Announcement,
} from '../../rules/ninjitsu/state.js';
import { bestBy } from '../best-by.js';
import type { Outlook } from './outlook.js';
import { perkOf } from './perks.js';
import { sideOf } from './standing.js';
import { abilityMerit, actorsOf, preferred, slotsMerit, stepMerit, type Use } from './step-merit.js';

// Rough worths for what deck language 2 adds. They only have to make the casual bot sensible: the strong one
// finds out what a card really does by playing it.

const DECISIVE = 20;
/** The odds given to what depends on the outcome of an earlier step. */
const EVEN = 0.5;

const OUTCOMES: readonly unknown[] = ['those', 'its-points', 'remembered'];

function withThem(use: Use, them: number | null): Use {
  return { ...use, later: use.later && { ...use.later, notes: { ...use.later.notes, them } } };
}

const isOutcome = (condition: Condition | undefined): boolean =>
  condition === 'did' ||
  condition === 'won' ||
  (typeof condition === 'object' && (condition.it !== undefined || OUTCOMES.includes(condition.count)));

function oddsOf(use: Use, condition: Conditional | null): number {
  if (isOutcome(condition?.if) || isOutcome(condition?.unless)) return EVEN;
  return Number(holds(use.outlook.state, actorsOf(use), condition));
}

function listMerit(given: Use, start: number): number {
  const { outlook, you } = given;
  let [use, merit] = [given, 0];
  for (const step of listFrom(given.later?.steps ?? [], start)) {
    if (!outlook.affords(2)) break;
    const { state } = outlook;
    const seats = isGiven(step) ? seatsFrom(state, you) : seatsNamed(state, actorsOf(use), step);
    const taken = stepMerit(use, step, seats) * (step.verb === 'if' ? 1 : oddsOf(use, step.condition));
    merit += step.may ? preferred(outlook, you, taken, 0) : taken;
    if (step.namesThem && seats.length > 0)
      use = withThem(
        use,
        isChoice(step.of)
          ? bestBy(seats, (seat) => (seat === you ? -Infinity : outlook.standing(seat).score))
          : at(seats, 0),
      );
  }
  return merit;
}

export function laterAbilityMerit(use: Use, steps: readonly Step[], them = use.victim): number {
  return listMerit({ ...use, later: { steps, notes: { ...NO_NOTES, them } } }, 0);
}

export function branchMerit(use: Use, step: Step, seat: number, branch: number): number {
  const start = step.branches[branch] ?? NO_STEP;
  return start === NO_STEP ? 0 : listMerit(step.namesThem ? withThem(use, seat) : use, start);
}

function blockMerit(use: Use, step: Step, seat: number): number {
  const merits = step.branches.flatMap((start, branch) =>
    start === NO_STEP && step.verb === 'either' ? [] : [branchMerit(use, step, seat, branch)],
  );
  if (step.verb === 'if') {
    const odds = oddsOf(step.namesThem ? withThem(use, seat) : use, step.condition);
    return odds * at(merits, 0) + (1 - odds) * at(merits, 1);
  }
  if (step.by === 'chance') return merits.reduce((a, b) => a + b) / merits.length;
  return merits.reduce((a, b) => preferred(use.outlook, step.by === 'you' ? use.you : seat, a, b));
}

function countFor(use: Use, { count, per, level, verb, said }: Step, seat: number): number {
  const { outlook } = use;
  const held = outlook.standing(seat).counts.hand;
  if (level !== null) return Math.max(0, verb === 'draw' ? level - held : held - level);
  if (per === null) return count;
  const times = OUTCOMES.includes(per) ? 2 : timesOf(outlook.state, actorsOf(use), said);
  return Math.max(0, Math.min(MAX_COUNT, count * times));
}

function looseMerit(use: Use, step: Step, seat: number, receiver: number): number | undefined {
  const { outlook, you } = use;
  const fromHand = step.cards === 'hand';
  const count = Math.min(
    countFor(use, step, seat),
    fromHand ? outlook.standing(seat).counts.hand : isGiven(step) ? 1 : 3,
  );
  if (isGiven(step) && seat !== you) return 0;
  const loss = fromHand ? outlook.cardsMerit(seat, -count) : 0;
  const choice = 1 + 0.2 * Math.min(2, (step.top ?? 1) - 1);
  switch (step.verb) {
    case 'take':
    case 'return':
      return step.cards === 'discards' ? undefined : loss + outlook.cardsMerit(receiver, count) * choice;
    case 'play':
      return fromHand ? undefined : outlook.pointsMerit(you, count * outlook.lore.meanPoints) * choice;
    case 'place':
      return loss + outlook.pointsMerit(receiver, count * outlook.lore.meanPoints);
    case 'discard':
    case 'put':
      return loss;
    default:
      return 0;
  }
}

/** What soon ends is taken to be worth half of what a card in play would be. */
function lastingMerit(outlook: Outlook, { said: { effects = [], lasts } }: Step, seat: number): number {
  const merits = effects.map((effect) => {
    const points = ((effect.bonus ?? 0) - (effect.target ?? 0)) * sideOf(effect);
    return (
      outlook.pointsMerit(seat, points) +
      perkOf(effect, 'permanent') * outlook.weights.perk * outlook.favour(seat)
    );
  });
  return merits.reduce((a, b) => a + b, 0) * (lasts === 'game' ? 1 : EVEN);
}

/** Undefined for a step that is judged as one of deck language 1 would be. */
export function laterShareMerit(use: Use, step: Step, seat: number, receiver: number): number | undefined {
  const { outlook, you } = use;
  const { weights, lore } = outlook;
  if (isBlock(step.verb)) return blockMerit(use, step, seat);
  switch (step.verb) {
    case 'draw':
      return outlook.cardsMerit(seat, countFor(use, step, seat));
    case 'win':
    case 'lose':
      return (step.verb === 'win' ? DECISIVE : -DECISIVE) * (seat === outlook.me ? 1 : -EVEN);
    case 'extra-turn':
      return -outlook.skipMerit(seat);
    case 'copy':
      return outlook.favour(you) * lore.meanKeepValue;
    case 'arrange':
      return outlook.favour(you) * weights.peek;
    case 'have':
      return laterAbilityMerit({ ...use, you: seat }, step.handed, you);
    case 'apply':
      return countFor(use, step, seat) * lastingMerit(outlook, step, seat);
    case 'bid':
    case 'remember':
    case 'roll':
    case 'end-turn':
    case 'dodge':
    case 'redirect':
    case 'attach':
    case 'pick':
    case 'name':
    case 'mark':
    case 'pass':
    case 'shuffle':
    case 'reverse':
    case 'cancel':
      return 0;
    case 'swap': {
      const gain = outlook.standing(seat).counts.hand - outlook.standing(you).counts.hand;
      return step.cards === 'hand'
        ? outlook.cardsMerit(you, gain) + outlook.cardsMerit(seat, -gain)
        : undefined;
    }
    case 'skip':
    case 'peek':
      return undefined;
    default:
      return zoneOf(step, actorsOf(use)) === 'collection' ? undefined : looseMerit(use, step, seat, receiver);
  }
}

/** Of a card outside the collections that the seat is to pick or name. */
export function cardPickMerit({ outlook }: Use, { verb, said }: Step, card: Card): number {
  const { state, me, lore } = outlook;
  const isOwn = state.question?.of === me;
  if (verb === 'name') return lore.keepValue(card) * card.copies;
  if (verb === 'bid') return (said.wins === 'lowest' ? -1 : 1) * (card.points ?? 0);
  return isOwn && verb !== 'place' ? -lore.keepValue(card) : lore.keepValue(card);
}

/** What a card does as it is played face up. */
export function arrivalMerit(outlook: Outlook, card: Card, as: LiesAs, holder: number): number {
  let merit = 0;
  for (const { when, lies, steps } of card.triggers) {
    if (when === 'played' && (lies ?? as) === as)
      merit += laterAbilityMerit({ outlook, you: holder, victim: null, spent: card }, steps);
  }
  if (as !== 'permanent' || !card.attach) return merit;
  const { points: more = 0, times = 1, protects, steals, of = 'you' } = card.attach;
  const points = more + (times - 1) * outlook.lore.meanPoints;
  const owner =
    of === 'you' || steals || (of === 'anyone' && points >= 0)
      ? holder
      : at(opponentsOf(outlook.state, holder), 0);
  if (steals || outlook.standing(owner).counts.treasure === 0) return merit;
  return (
    merit +
    outlook.pointsMerit(owner, points) +
    (protects ? EVEN * outlook.weights.perk * outlook.favour(owner) : 0)
  );
}

function faceUpMerit(outlook: Outlook, card: Card | null, as: LiesAs, holder: number): number {
  const points = outlook.standing(holder).pointsOf(card, as, null);
  const arrival = card && as !== 'secret' ? arrivalMerit(outlook, card, as, holder) : 0;
  return outlook.pointsMerit(holder, points) + outlook.perkMerit(holder, card, as) + arrival;
}

/** A cure costs its victim a turn, so a curse is worth that much at least. */
export function curseMerit(outlook: Outlook, card: Card, victim: number): number {
  return faceUpMerit(outlook, card, 'curse', victim) + outlook.weights.turn;
}

/** What it is worth to this seat that the announced move is made. */
function announcedMerit(outlook: Outlook, announcement: Announcement): number {
  const { state, me } = outlook;
  const { seat, as, target, slot, answers } = announcement;
  const use = { outlook, you: seat, victim: null, spent: null };
  const card =
    announcement.card !== null && hasSeen(announcement, me) ? cardOf(state, announcement.card) : null;
  const stolen = slot === null ? undefined : findPlaced(state, slot);
  if (as === 'secret-theft' || as === 'treasure-theft')
    return stolen ? slotsMerit(use, 'steal', target ?? me, seat, [stolen]) : 0;
  if (as === 'win') return -DECISIVE;
  if (as === 'draw') return outlook.cardsMerit(seat, CARDS_PER_DRAW);
  if (as === 'hit' || as === 'trap') return -outlook.lore.meanKeepValue;
  if (as === 'action') return card ? abilityMerit(use, card, card.action) : 0;
  if (as !== 'reaction') return faceUpMerit(outlook, card, as, target ?? seat);
  return card
    ? answerMerit(
        use,
        card,
        state.announcements.find(({ id }) => id === answers),
      )
    : 0;
}

function answerMerit(use: Use, card: Card, answered: Announcement | undefined): number {
  const cancels =
    answered &&
    card.reaction.some(({ verb }) => verb === 'cancel' || verb === 'dodge' || verb === 'redirect');
  return (
    laterAbilityMerit(use, card.reaction, answered?.seat ?? null) -
    (cancels ? announcedMerit(use.outlook, answered) : 0)
  );
}

export function reactionMerit(outlook: Outlook, card: Card): number {
  const use = { outlook, you: outlook.me, victim: null, spent: card };
  return answerMerit(use, card, openAnnouncement(outlook.state)) - EVEN * outlook.lore.keepValue(card);
}
