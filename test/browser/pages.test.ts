import { accounts } from './suites/accounts.js';
import { apps } from './suites/apps.js';
import { languages } from './suites/languages.js';
import { replays } from './suites/replay.js';
import { describeInBrowser } from './support/browser.js';
import { useStage } from './support/stage.js';

describeInBrowser('in Chromium', () => {
  const stage = useStage();

  describe('replays and fairness', () => replays(stage));
  describe('accounts and notices', () => accounts(stage));
  describe('apps', () => apps(stage));
  describe('languages', () => languages(stage));
});
