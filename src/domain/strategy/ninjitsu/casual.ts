import { at } from '../../rules/lists.js';
import { decide } from '../../rules/ninjitsu/decide.js';
import type { Deck } from '../../rules/ninjitsu/decks/schema.js';
import { legalMoves } from '../../rules/ninjitsu/legal-moves.js';
import type { NinjitsuMove } from '../../rules/ninjitsu/moves.js';
import type { Ninjitsu, NinjitsuPlay } from '../../rules/ninjitsu/types.js';
import { bestBy } from '../best-by.js';
import type { Rng } from '../rng.js';
import type { Glance } from '../strategy.js';
import { knownState } from './known-state.js';
import { Lore } from './lore.js';
import { moveMerit } from './move-merit.js';
import { Outlook } from './outlook.js';
import { weightsFor } from './weights.js';

/** Moves that are this close in merit are all played at times, so that a secret is harder to read. */
const WHIM = 0.1;

const lores = new WeakMap<readonly Deck[], Lore[]>();

export function loreFor({ decks, seats }: Glance<Ninjitsu>['setup']): Lore {
  const bySeats = lores.get(decks) ?? [];
  lores.set(decks, bySeats);
  return (bySeats[seats] ??= new Lore(decks, weightsFor(seats)));
}

function casualChoice(outlook: Outlook, moves: readonly NinjitsuMove[], rng: Rng): NinjitsuMove {
  return bestBy(moves, (move) => moveMerit(outlook, move) + WHIM * rng.fraction());
}

export function casual(glance: Glance<Ninjitsu>, rng: Rng): NinjitsuMove {
  return casualChoice(new Outlook(knownState(glance), glance.seat, loreFor(glance.setup)), glance.moves, rng);
}

/** Makes the casual bot's move for the seat, on what that seat would know. Gives a measure of the work that took. */
export function moveCasually(play: NinjitsuPlay, seat: number, lore: Lore, rng: Rng): number {
  const moves = legalMoves(play.state, seat);
  const outlook = moves.length > 1 ? new Outlook(play.state, seat, lore) : null;
  decide(play, seat, outlook ? casualChoice(outlook, moves, rng) : at(moves, 0));
  return (outlook?.work ?? 0) + moves.length;
}
