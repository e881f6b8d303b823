import { club } from './suites/club.js';
import { describeInBrowser } from './support/browser.js';
import { useStage } from './support/stage.js';

describeInBrowser('the club in Chromium', () => club(useStage()));
