import type { Ninjitsu } from '../../rules/ninjitsu/types.js';
import type { Strategy } from '../strategy.js';
import { casual } from './casual.js';
import { TurnsSimulation } from './simulation.js';

export const ninjitsuStrategy: Strategy<Ninjitsu> = {
  rulesetId: 'ninjitsu',
  rulesVersions: [1, 2],
  yardsticks: {},
  casual,
  simulate: (situation, rng) => new TurnsSimulation(situation, rng),
};
