import type { Step } from '../../rules/ninjitsu/decks/compile-steps.js';
import { compileDecks, unshuffled, type Card } from '../../rules/ninjitsu/decks/compile.js';
import type { Deck } from '../../rules/ninjitsu/decks/schema.js';
import type { Verb } from '../../rules/ninjitsu/decks/step-schema.js';
import type { Weights } from './weights.js';

/** Roughly what a verb is worth in an action, before there is a table to try it on. */
const VERB_POWER: Readonly<Partial<Record<Verb, number>>> = {
  win: 3,
  lose: 2,
  'extra-turn': 1.5,
  cancel: 1,
  return: 1,
  copy: 0.8,
  put: 0.6,
  place: 0.6,
  steal: 1.5,
  discard: 1,
  swap: 1,
  skip: 1,
  play: 0.6,
  take: 0.4,
  draw: 0.3,
  move: 0.2,
  reveal: 0.2,
  hide: 0.1,
  peek: 0.1,
};

function powerOf(steps: readonly Step[]): number {
  let power = 0;
  for (const { verb, count, cards } of steps) {
    power +=
      (VERB_POWER[verb] ?? 0) *
      (count > 1 && verb !== 'peek' ? 1.5 : 1) *
      (cards === 'hand' && verb === 'discard' ? 0.3 : 1);
  }
  return Math.min(power, 3);
}

function pointsOf({ points, key }: Card): number {
  return Math.max(0, points ?? 0, key === null ? 0 : key.base + key.plus * 2);
}

/** What a player knows of a deck from reading its cards. */
export class Lore {
  readonly meanPoints: number;
  readonly meanKeepValue: number;
  readonly trapShare: number;
  private readonly keepValues = new Map<Card, number>();

  constructor(
    decks: readonly Deck[],
    readonly weights: Weights,
  ) {
    const byId = compileDecks(decks);
    const cards = unshuffled(decks).flatMap((id) => byId[id] ?? []);
    for (const card of cards) {
      const { hold, holdPoints, holdPower } = weights;
      const power = Math.max(powerOf(card.action), powerOf(card.reaction), card.attach?.steals ? 1.5 : 0);
      this.keepValues.set(card, hold + (holdPoints * pointsOf(card)) / 10 + holdPower * power);
    }
    const mean = (measure: (card: Card) => number): number =>
      cards.reduce((sum, card) => sum + measure(card), 0) / cards.length;
    this.meanPoints = mean(pointsOf);
    this.meanKeepValue = mean((card) => this.keepValue(card));
    this.trapShare = mean(({ trap }) => Math.min(trap.length, 1));
  }

  /** What it is worth to have the card in hand. */
  keepValue(card: Card): number {
    return this.keepValues.get(card) ?? 0;
  }
}
