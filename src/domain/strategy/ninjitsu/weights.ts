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
  /** A further cost of those points, divided by the number of secrets that a thief could then choose from. */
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
  surplus: 0.77,
  reach: 1.5,
  cover: 0.58,
  hiddenReach: -0.13,
  stealth: 0.31,
  near: 0.16,
  rivalPoints: 1.25,
  threat: 2.93,
  laterThreat: 1.24,
  rivalNear: 0.06,
  unseenWorth: 1.66,
  unseenTrap: 0.66,
  doubt: -0.27,
  hold: 0.13,
  holdPoints: 0.23,
  holdPower: 0.71,
  drawUnderPressure: -0.23,
  draw: 1.89,
  fullHand: -0.1,
  rivalCards: 0.3,
  turn: 0.47,
  skipDelay: 0.55,
  peek: 0.33,
  faceUp: 0.51,
  perk: 0.7,
  loneExposure: 0.42,
  exposure: 1.19,
  bluff: 0.04,
  baitByHarm: 0.63,
  bait: 0.86,
  trap: 0.45,
  action: 1.08,
  extraCost: 0.65,
  extraPlay: 1.32,
};

const MORE_SEATS: Weights = {
  surplus: 0.65,
  reach: 1.63,
  cover: 0.13,
  hiddenReach: -0.54,
  stealth: 0.14,
  near: 0.31,
  rivalPoints: 0.29,
  threat: 3.64,
  laterThreat: 0.58,
  rivalNear: 0.41,
  unseenWorth: 1.48,
  unseenTrap: 0.45,
  doubt: 0.68,
  hold: 0.24,
  holdPoints: 0.32,
  holdPower: 0.37,
  drawUnderPressure: 0.31,
  draw: 0.43,
  fullHand: -0.07,
  rivalCards: 0.85,
  turn: 0.78,
  skipDelay: 0.22,
  peek: 0.45,
  faceUp: 0.22,
  perk: 0.67,
  loneExposure: 0.57,
  exposure: 1.45,
  bluff: -1.07,
  baitByHarm: 0.67,
  bait: 0.32,
  trap: 1.93,
  action: -0.77,
  extraCost: 1.02,
  extraPlay: 2.21,
};

export function weightsFor(seats: number): Weights {
  return seats === 2 ? TWO_SEATS : MORE_SEATS;
}
