import { useServer } from '../support/server.js';
import { loading } from './suites/loading.js';
import { screens } from './suites/screens.js';
import { serving } from './suites/serving.js';
import { describeInBrowser } from './support/browser.js';
import { useStage } from './support/stage.js';

describe('serving', () => serving(useServer()));

describeInBrowser('in Chromium', () => {
  const stage = useStage();

  describe('loading', () => loading(stage));
  describe('every screen, with five seats and awkward names', () => screens(stage));
});
