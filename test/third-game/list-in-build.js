// For `node --import`: lists the game in the built service and its worker threads, or in the built verifier.
import { addRulesets } from '../../dist/domain/rules/added-rulesets.js';
import { bundles, bundlesV2 } from './bundles/rules.js';

addRulesets(bundles, bundlesV2);
