// Generated from catalogues/en/guide.ts by `npm run messages`.
import type { Words } from '../text.js';

export interface GuideParameters {
  'web.guide.title': { game: Words };
  'web.guide.pupil': undefined;
  'web.guide.teacher': undefined;
  'web.guide.next': undefined;
  'web.guide.playForReal': undefined;
  'web.guide.again': undefined;
  'web.guide.ninjan.aim': undefined;
  'web.guide.ninjan.suits': undefined;
  'web.guide.ninjan.pickRock': undefined;
  'web.guide.ninjan.order': undefined;
  'web.guide.ninjan.captured': undefined;
  'web.guide.ninjan.recaptured': undefined;
  'web.guide.ninjan.pickScissors': undefined;
  'web.guide.ninjan.choosePile': undefined;
  'web.guide.ninjan.mustCapture': undefined;
  'web.guide.ninjan.pickIdle': undefined;
  'web.guide.ninjan.stack': undefined;
  'web.guide.ninjan.stacked': undefined;
  'web.guide.ninjan.pickForPrize': undefined;
  'web.guide.ninjan.equalCards': undefined;
  'web.guide.ninjan.takePrize': undefined;
  'web.guide.ninjan.onYourOwn': undefined;
  'web.guide.ninjan.lastRound': undefined;
  'web.guide.ninjan.tiebreak': undefined;
  'web.guide.ninjan.farewell': undefined;
  'web.guide.ninjitsu.aim': undefined;
  'web.guide.ninjitsu.turn': undefined;
  'web.guide.ninjitsu.playTreasure': undefined;
  'web.guide.ninjitsu.secret': undefined;
  'web.guide.ninjitsu.steal': undefined;
  'web.guide.ninjitsu.stolen': undefined;
  'web.guide.ninjitsu.layTrap': undefined;
  'web.guide.ninjitsu.notYet': undefined;
  'web.guide.ninjitsu.trap': undefined;
  'web.guide.ninjitsu.draw': undefined;
  'web.guide.ninjitsu.skipped': undefined;
  'web.guide.ninjitsu.playAction': undefined;
  'web.guide.ninjitsu.aimAction': undefined;
  'web.guide.ninjitsu.chest': undefined;
  'web.guide.ninjitsu.playKey': undefined;
  'web.guide.ninjitsu.finish': undefined;
  'web.guide.ninjitsu.tooLittle': undefined;
  'web.guide.ninjitsu.farewell': undefined;
}
