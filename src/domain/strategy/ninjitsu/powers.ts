import { at } from '../../rules/lists.js';
import type { Step } from '../../rules/ninjitsu/decks/compile-steps.js';
import type { Card } from '../../rules/ninjitsu/decks/compile.js';

// The strong bot's nets know a card by what it does, so they serve any deck.

const hits = ({ verb, cards, of }: Step): boolean =>
  (verb === 'discard' || verb === 'return' || verb === 'put') && of !== 'you' && cards !== 'hand';

const does =
  (is: (step: Step) => boolean) =>
  ({ action, attach, triggers }: Card): boolean =>
    action.some(is) || (attach !== null && at(triggers, 0).steps.some(is));

const POWERS: readonly ((card: Card) => boolean)[] = [
  does(({ verb, cards }) => verb === 'steal' && cards !== 'secret'),
  does(({ verb, cards }) => verb === 'steal' && cards === 'secret'),
  does(({ verb }) => verb === 'reveal'),
  does((step) => hits(step) && step.cards !== 'permanent' && step.count === 1),
  does((step) => hits(step) && step.cards !== 'permanent' && step.count > 1),
  does((step) => hits(step) && step.cards !== 'treasure' && step.count === 1),
  does((step) => hits(step) && step.cards !== 'treasure' && step.count > 1),
  does(({ verb }) => verb === 'swap'),
  does(({ verb }) => verb === 'skip' || verb === 'extra-turn'),
  does(({ verb, cards }) => verb === 'play' && cards === 'hand'),
  does(({ verb, cards, count }) => verb === 'play' && (cards !== 'hand' || count > 1)),
  does(({ verb }) => verb === 'draw'),
  does(({ cards }) => cards === 'discards'),
  does(({ verb, cards, of }) => verb !== 'peek' && cards === 'hand' && of !== 'you'),
  ({ attach }) => attach !== null,
  ({ answers }) => answers !== null,
  ({ trap, points }) => trap.length > 0 && points !== null,
  ({ trap, points }) => trap.length > 0 && points === null,
  ({ key }) => key !== null,
  ({ chest }) => chest.length > 0,
  ({ permanent }) => permanent.some(({ target = 0, targetBySet }) => target < 0 || targetBySet),
  ({ permanent }) => permanent.some(({ protects }) => protects),
];

const bitsByCard = new WeakMap<Card, number>();

function bitsOf(card: Card): number {
  let bits = bitsByCard.get(card);
  if (bits === undefined) {
    bits = POWERS.reduce((sum, has, power) => sum | (Number(has(card)) << power), 0);
    bitsByCard.set(card, bits);
  }
  return bits;
}

/** For each power: whether one of the cards has it, and a little more if several do. */
export function addPowers(features: number[], cards: readonly Card[]): void {
  let [once, twice] = [0, 0];
  for (const card of cards) {
    const bits = bitsOf(card);
    twice |= once & bits;
    once |= bits;
  }
  for (let power = 0; power < POWERS.length; power++)
    features.push(((once >> power) & 1) + ((twice >> power) & 1) / 2);
}
