import { connections } from './suites/connections.js';
import { table } from './suites/table.js';
import { wholeGames } from './suites/whole-games.js';
import { describeInBrowser } from './support/browser.js';
import { useStage } from './support/stage.js';

describeInBrowser('in Chromium', () => {
  const stage = useStage();

  describe('the table', () => table(stage));
  describe('the connection', () => connections(stage));
  describe('whole games', () => wholeGames(stage));
});
