import { club } from './suites/club.js';
import { embedding } from './suites/embedding.js';
import { workshop } from './suites/workshop.js';
import { describeInBrowser } from './support/browser.js';
import { useStage } from './support/stage.js';

describeInBrowser('in Chromium', () => {
  const stage = useStage();
  describe('the club', () => club(stage));
  describe('the embedded viewer', () => embedding(stage));
  describe('the deck workshop', () => workshop(stage));
});
