import { SUITS } from '../../rules/ninjan/cards.js';
import { NO_CARD, hunterOf, preyOf, suitAt, valueAt, type Hand, type Piles } from './board.js';
import type { PickWeights } from './weights.js';

// Scratch space by suit, since a search picks millions of times a second.
const gains = new Float64Array(SUITS.length);
const held = new Float64Array(SUITS.length);
const bases = new Float64Array(SUITS.length);
const slopes = new Float64Array(SUITS.length);
const bends = new Float64Array(SUITS.length);

/** The card that could capture most right now, the higher on a tie, then the first in standard order. */
export function greedyPick(piles: Piles, hand: Hand): number {
  for (let suit = 0; suit < SUITS.length; suit++) gains[suit] = piles.gain(suit);
  let best = NO_CARD;
  let bestMerit = -Infinity;
  for (let index = 0; index < hand.size; index++) {
    const card = hand.card(index);
    const merit = (gains[suitAt(card)] as number) * 100 + valueAt(card) * 4 - suitAt(card);
    if (merit > bestMerit) {
      best = card;
      bestMerit = merit;
    }
  }
  return best;
}

/**
 * Within a suit, a card's merit is a parabola in its height: a high card gets to a pile first, but
 * is left there for the others, and a low one can take what the higher cards leave.
 */
export function casualPick(piles: Piles, hand: Hand, weights: PickWeights): number {
  for (let suit = 0; suit < SUITS.length; suit++) {
    gains[suit] = piles.gain(suit) / 10;
    held[suit] = 0;
  }
  for (let index = 0; index < hand.size; index++) (held[suitAt(hand.card(index))] as number)++;
  for (let suit = 0; suit < SUITS.length; suit++) weighSuit(suit, hand.size, weights);
  let best = NO_CARD;
  let bestMerit = -Infinity;
  for (let index = 0; index < hand.size; index++) {
    const card = hand.card(index);
    const suit = suitAt(card);
    const height = valueAt(card) / 10;
    const curve = ((slopes[suit] as number) + (bends[suit] as number) * height) * height;
    const merit = (bases[suit] as number) + curve;
    if (merit > bestMerit || (merit === bestMerit && card < best)) {
      best = card;
      bestMerit = merit;
    }
  }
  return best;
}

function weighSuit(suit: number, handSize: number, w: PickWeights): void {
  const gain = Math.max(0, gains[suit] as number);
  const loss = Math.min(0, gains[suit] as number);
  const idle = gains[suit] === 0 ? 1 : 0;
  const preyGain = Math.max(0, gains[preyOf(suit)] as number);
  const hunterGain = Math.max(0, gains[hunterOf(suit)] as number);
  const share = (held[suit] as number) / handSize;
  const last = held[suit] === 1 ? 1 : 0;
  const hunters = (held[hunterOf(suit)] as number) / handSize;
  bases[suit] =
    gain + w.loss * loss + w.idle * idle + w.preyGain * preyGain + w.share * share + w.lastOfSuit * last;
  slopes[suit] =
    w.height +
    w.heightByGain * gain +
    w.heightByLoss * loss +
    w.heightByIdle * idle +
    w.heightByPreyGain * preyGain +
    w.heightByHunterGain * hunterGain +
    w.heightByHunters * hunters +
    (w.heightByHandSize * handSize) / 10;
  bends[suit] = w.bend + w.bendByGain * gain;
}
