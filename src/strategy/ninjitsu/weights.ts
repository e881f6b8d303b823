/** What things are worth to a seat. The unit is ten points of its own. Found by bench/tune/ninjitsu.js. */
export interface Weights {
  /** A point of its own past the target; one below it is 1. */
  readonly surplus: number;
  /** Having its target. */
  readonly reach: number;
  /** Reaching it with a card face up, while those that are face up do not show that. */
  readonly stealth: number;
  /** Reaching its target with a secret. */
  readonly hiddenReach: number;
  /** Doing so among other secrets. */
  readonly cover: number;
  /** Being one card of its hand away from it. */
  readonly near: number;
  /** A rival's point. */
  readonly rivalPoints: number;
  /** A rival who will win at its next turn, unless stopped. */
  readonly threat: number;
  /** The share of that which is left for each seat that moves before it. */
  readonly laterThreat: number;
  /** A rival who is about one card away. */
  readonly rivalNear: number;
  /** What an unseen secret scores, against the deck's average card. */
  readonly unseenWorth: number;
  /** The risk in stealing one, if the whole deck were traps. */
  readonly unseenTrap: number;
  /** How far off the guess at its worth may be. */
  readonly doubt: number;
  /** Any card in hand. */
  readonly hold: number;
  /** Its points. */
  readonly holdPoints: number;
  /** Its action. */
  readonly holdPower: number;
  /** A card drawn, against the average one in hand. */
  readonly draw: number;
  /** A card drawn while a rival is about one card away. */
  readonly drawUnderPressure: number;
  /** How much less that is for each card already held. */
  readonly fullHand: number;
  /** A card in a rival's hand, against one of its own. */
  readonly rivalCards: number;
  /** A turn. */
  readonly turn: number;
  /** The share of a win in waiting that a lost turn takes away. */
  readonly skipDelay: number;
  /** A look at hidden cards. */
  readonly peek: number;
  /** An ongoing effect that scores nothing. */
  readonly perk: number;
  /** Playing any card face up. */
  readonly faceUp: number;
  /** The points of a secret, which any seat can steal. */
  readonly exposure: number;
  /** The same, shared among its secrets. */
  readonly loneExposure: number;
  /** Playing any card face down. */
  readonly bluff: number;
  /** Playing a trap face down. */
  readonly bait: number;
  /** What that trap would do to a thief. */
  readonly baitByHarm: number;
  /** What a known trap does, against the same steps in an action. */
  readonly trap: number;
  /** Playing any action. */
  readonly action: number;
  /** A card that an effect lets it play, against one played for a turn. */
  readonly extraPlay: number;
  /** Parting with that card, against doing so for a turn. */
  readonly extraCost: number;
}

const TWO_SEATS: Weights = {
  surplus: 0.64,
  reach: 1.22,
  cover: 0.5,
  hiddenReach: 0.5,
  stealth: 0,
  near: 0.3,
  rivalPoints: 0.51,
  threat: 3.16,
  laterThreat: 0.65,
  rivalNear: 0.01,
  unseenWorth: 1.21,
  unseenTrap: 0.05,
  doubt: 0.32,
  hold: -0.06,
  holdPoints: 0.59,
  holdPower: 0.51,
  drawUnderPressure: 0,
  draw: 1.19,
  fullHand: -0.17,
  rivalCards: 0.18,
  turn: 0.62,
  skipDelay: 0.93,
  peek: 0.59,
  faceUp: 0,
  perk: 0.56,
  loneExposure: 0.6,
  exposure: 1,
  bluff: -0.47,
  baitByHarm: 0.3,
  bait: 0.9,
  trap: 0.72,
  action: 0.51,
  extraCost: 1,
  extraPlay: 1.57,
};

const MORE_SEATS: Weights = {
  surplus: -0.02,
  reach: 1.45,
  cover: 0.5,
  hiddenReach: 0.5,
  stealth: 0.56,
  near: 0.15,
  rivalPoints: 0.23,
  threat: 2.9,
  laterThreat: 0.51,
  rivalNear: 0.41,
  unseenWorth: 1.65,
  unseenTrap: 0.24,
  doubt: 0.64,
  hold: -0.31,
  holdPoints: 0.56,
  holdPower: 0.94,
  drawUnderPressure: 0,
  draw: 0.72,
  fullHand: -0.09,
  rivalCards: 0.65,
  turn: 0.67,
  skipDelay: 0.11,
  peek: 0.54,
  faceUp: 0,
  perk: 0.39,
  loneExposure: 0.6,
  exposure: 0.6,
  bluff: -0.65,
  baitByHarm: 0.3,
  bait: -0.24,
  trap: 1.29,
  action: 0.01,
  extraCost: 1,
  extraPlay: 1.86,
};

export function weightsFor(seats: number): Weights {
  return seats === 2 ? TWO_SEATS : MORE_SEATS;
}
