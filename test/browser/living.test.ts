import { gettingIn } from './suites/getting-in.js';
import { presses } from './suites/presses.js';
import { reasons } from './suites/reasons.js';
import { returning } from './suites/returning.js';
import { slowLines } from './suites/slow-lines.js';
import { truth } from './suites/truth.js';
import { describeInBrowser } from './support/browser.js';
import { useStage } from './support/stage.js';

describeInBrowser('in Chromium, on a small phone and a desktop', () => {
  const stage = useStage();

  describe('presses', () => presses(stage));
  describe('a slow or cut line', () => slowLines(stage));
  describe('what changes elsewhere', () => truth(stage));
  describe('what happened, and why', () => reasons(stage));
  describe('coming back', () => returning(stage));
  describe('invites and offers', () => gettingIn(stage));
});
