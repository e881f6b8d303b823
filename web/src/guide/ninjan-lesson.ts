import type { GameEvent } from '../api/types.js';
import type { Lesson } from './lesson.js';
import { t } from './words.js';

const PILES = 'scissors:6 paper:-4 rock:3';
const PUPIL = 'rock:8 scissors:5 scissors:9 rock:4 paper:7 paper:-3 rock:-5 scissors:2 paper:10';
const TEACHER = 'paper:2 scissors:-1 scissors:3 scissors:4 paper:5 paper:-6 rock:6 rock:-2 scissors:7';

const isDeal = ({ type }: GameEvent): boolean => type === 'CardsDealt';
const reveals = (round: number) => (event: GameEvent) =>
  event.type === 'PicksRevealed' && event.data.round === round;
const places = (card: string) => (event: GameEvent) =>
  (event.type === 'PileCaptured' || event.type === 'CardStacked') && event.data.card === card;

/** Four rounds show every rule, and the pupil plays the other five freely. */
export const ninjanLesson: Lesson = {
  terms: {
    ruleset: 'ninjan',
    seed: 'lesson',
    deal: [PILES, PUPIL, TEACHER].flatMap((cards) => cards.split(' ')),
  },
  steps: [
    { move: { type: 'pick', card: 'rock:8' }, text: t('web.guide.ninjan.pickRock') },
    { move: { type: 'pick', card: 'scissors:5' }, text: t('web.guide.ninjan.pickScissors') },
    { move: { type: 'place', pile: 0 }, text: t('web.guide.ninjan.choosePile') },
    { move: { type: 'pick', card: 'scissors:9' }, text: t('web.guide.ninjan.pickIdle') },
    { move: { type: 'place', pile: 0 }, text: t('web.guide.ninjan.stack') },
    { move: { type: 'pick', card: 'rock:4' }, text: t('web.guide.ninjan.pickForPrize') },
    { move: { type: 'place', pile: 0 }, text: t('web.guide.ninjan.takePrize') },
  ],
  replies: [
    { type: 'pick', card: 'paper:2' },
    { type: 'place', pile: 0 },
    { type: 'pick', card: 'scissors:-1' },
    { type: 'pick', card: 'scissors:3' },
    { type: 'place', pile: 1 },
    { type: 'pick', card: 'scissors:4' },
    { type: 'place', pile: 2 },
  ],
  notes: [
    { on: isDeal, text: t('web.guide.ninjan.aim') },
    { on: isDeal, text: t('web.guide.ninjan.suits') },
    { on: reveals(1), text: t('web.guide.ninjan.order') },
    { on: places('rock:8'), text: t('web.guide.ninjan.captured') },
    { on: places('paper:2'), text: t('web.guide.ninjan.recaptured') },
    { on: places('scissors:-1'), text: t('web.guide.ninjan.mustCapture') },
    { on: places('scissors:9'), text: t('web.guide.ninjan.stacked') },
    { on: reveals(4), text: t('web.guide.ninjan.equalCards') },
    { on: places('scissors:4'), text: t('web.guide.ninjan.onYourOwn') },
    { on: reveals(9), text: t('web.guide.ninjan.lastRound') },
    { on: ({ type }) => type === 'TiebreakStarted', text: t('web.guide.ninjan.tiebreak') },
  ],
  farewell: t('web.guide.ninjan.farewell'),
};
