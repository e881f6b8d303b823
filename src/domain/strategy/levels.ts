import type { BotLevel } from '../match/terms.js';
import { at } from '../rules/lists.js';
import type { Move } from '../rules/ruleset.js';
import { strategyFor } from './catalogue.js';
import type { Rng } from './rng.js';
import { bestMove } from './search.js';
import type { Glance, Player, Situation } from './strategy.js';

export function randomMove({ moves }: Glance, rng: Rng): Move {
  return rng.pick(moves);
}

/** A sensible move from the view alone, cheap enough for the thread that serves requests. */
export function casualMove(glance: Glance, rng: Rng): Move {
  const { ruleset } = glance;
  const strategy = strategyFor(ruleset);
  if (strategy) return strategy.casual(glance, rng);
  return ruleset.suggest?.(glance.table, glance.moves) ?? randomMove(glance, rng);
}

/** Searches for tens of milliseconds. `effort` scales the number of play-outs. */
export function strongMove(situation: Situation, rng: Rng, effort = 1): Move {
  const strategy = strategyFor(situation.ruleset);
  const { moves } = situation;
  if (moves.length === 1) return randomMove(situation, rng);
  if (strategy === undefined) return casualMove(situation, rng);
  const simulation = strategy.simulate(situation, rng);
  return at(moves, bestMove(simulation, moves.length, simulation.playOuts * effort, rng));
}

export const bots: Readonly<Record<BotLevel, Player>> = {
  random: randomMove,
  casual: casualMove,
  strong: strongMove,
};
