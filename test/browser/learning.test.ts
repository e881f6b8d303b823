import { guides } from './suites/guides.js';
import { installedApp } from './suites/installed-app.js';
import { replaySecrecy } from './suites/replay-secrecy.js';
import { reviews } from './suites/reviews.js';
import { variations } from './suites/variations.js';
import { describeInBrowser } from './support/browser.js';
import { useStage } from './support/stage.js';

describeInBrowser('in Chromium', () => {
  const stage = useStage();

  describe('guided games', () => guides(stage));
  describe('the secrecy of replays', () => replaySecrecy(stage));
  describe('variations', () => variations(stage));
  describe('the installed app', () => installedApp(stage));
  describe('reviews', () => reviews(stage));
});
