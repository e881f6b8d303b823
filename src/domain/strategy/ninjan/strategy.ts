import type { NinjanTypes } from '../../rules/ninjan/state.js';
import type { Strategy } from '../strategy.js';
import { casual, greedy } from './casual.js';
import { RoundsSimulation, tiebreakSimulation } from './simulation.js';

export const ninjanStrategy: Strategy<NinjanTypes> = {
  rulesetId: 'ninjan',
  rulesVersions: [1],
  yardsticks: { greedy: { choose: greedy } },
  casual,
  simulate: (situation, rng) =>
    situation.table.phase === 'tiebreak'
      ? tiebreakSimulation(situation)
      : new RoundsSimulation(situation, rng),
};
