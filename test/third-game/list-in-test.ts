// Imported before anything else, it lists the game in the source that a test file loads.
import { addRulesets } from '../../src/domain/rules/added-rulesets.js';
import { bundles, bundlesV2 } from './bundles/rules.js';

addRulesets(bundles, bundlesV2);
