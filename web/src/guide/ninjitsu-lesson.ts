import type { GameEvent } from '../api/types.js';
import type { Lesson } from './lesson.js';
import { t } from './words.js';

const PUPIL = ['golden-acorn', 'cursed-idol', 'shuriken', 'hidden-scroll'];
const TEACHER = ['lantern', 'golden-acorn', 'acorn-hoard', 'caltrops'];
const DRAWN = ['jade-mask', 'tripwire'];

/** Slots are numbered in the order in which cards are laid. */
const SLOTS = { lantern: 2, teachersAcorn: 3, idol: 4, scroll: 6 };

const first = (wanted: GameEvent['type']) => (event: GameEvent) => event.type === wanted;
const concerns = (wanted: GameEvent['type'], slot: number) => (event: GameEvent) =>
  event.type === wanted && 'slot' in event.data && event.data.slot === slot;

/** Seven turns show each kind of move and of ability, and end in a win. */
export const ninjitsuLesson: Lesson = {
  terms: {
    ruleset: 'ninjitsu',
    seed: 'lesson',
    options: { firstSeat: 0 },
    deal: [...PUPIL, ...TEACHER, ...DRAWN],
  },
  steps: [
    {
      move: { type: 'play', card: 'golden-acorn', as: 'treasure' },
      text: t('web.guide.ninjitsu.playTreasure'),
    },
    { move: { type: 'steal', slot: SLOTS.lantern }, text: t('web.guide.ninjitsu.steal') },
    { move: { type: 'play', card: 'cursed-idol', as: 'secret' }, text: t('web.guide.ninjitsu.layTrap') },
    { move: { type: 'draw' }, text: t('web.guide.ninjitsu.draw') },
    { move: { type: 'play', card: 'shuriken', as: 'action' }, text: t('web.guide.ninjitsu.playAction') },
    { move: { type: 'choose', slot: SLOTS.teachersAcorn }, text: t('web.guide.ninjitsu.aimAction') },
    { move: { type: 'play', card: 'hidden-scroll', as: 'secret' }, text: t('web.guide.ninjitsu.playKey') },
    { move: { type: 'play', card: 'jade-mask', as: 'treasure' }, text: t('web.guide.ninjitsu.finish') },
  ],
  replies: [
    { type: 'play', card: 'lantern', as: 'secret' },
    { type: 'play', card: 'golden-acorn', as: 'treasure' },
    { type: 'steal', slot: SLOTS.idol },
    { type: 'play', card: 'acorn-hoard', as: 'treasure' },
    { type: 'draw' },
    { type: 'steal', slot: SLOTS.scroll },
  ],
  notes: [
    { on: first('TurnStarted'), text: t('web.guide.ninjitsu.aim') },
    { on: first('TurnStarted'), text: t('web.guide.ninjitsu.turn') },
    { on: first('SecretPlayed'), text: t('web.guide.ninjitsu.secret') },
    { on: first('SecretStolen'), text: t('web.guide.ninjitsu.stolen') },
    { on: concerns('TreasurePlayed', SLOTS.teachersAcorn), text: t('web.guide.ninjitsu.answer') },
    { on: concerns('SecretPlayed', SLOTS.idol), text: t('web.guide.ninjitsu.notYet') },
    { on: first('SkipImposed'), text: t('web.guide.ninjitsu.trap') },
    { on: first('SkipImposed'), text: t('web.guide.ninjitsu.victim') },
    { on: first('TurnSkipped'), text: t('web.guide.ninjitsu.skipped') },
    {
      on: (event) => event.type === 'TreasurePlayed' && event.data.card === 'acorn-hoard',
      text: t('web.guide.ninjitsu.chest'),
    },
    { on: concerns('SecretStolen', SLOTS.scroll), text: t('web.guide.ninjitsu.tooLittle') },
  ],
  farewell: t('web.guide.ninjitsu.farewell'),
};
