import { tally } from '../counts.js';
import { DIE_SIDES, MAX_NUMBER } from '../limits.js';
import type { Share } from './task.js';

export const remember: Share = ({ play, effect, step }) => {
  const { number: per = 'once', matching, change } = step.said;
  const [before, counted] = [
    effect.notes?.remembered ?? 0,
    tally(play.state, effect, per, undefined, matching),
  ];
  const number = change === undefined ? counted : before + (change === 'add' ? counted : -counted);
  play.emit({
    type: 'NumberKept',
    data: { card: effect.card, number: Math.max(-MAX_NUMBER, Math.min(MAX_NUMBER, number)) },
  });
  return true;
};

export const roll: Share = ({ play, effect, step }) => {
  const { stream, value } = play.chance.below(step.said.sides ?? DIE_SIDES);
  play.emit({ type: 'NumberKept', data: { card: effect.card, number: value + 1, stream } });
  return true;
};
