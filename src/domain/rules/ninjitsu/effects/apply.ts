import { MAX_LASTING } from '../limits.js';
import { countOf } from './candidates.js';
import type { Share } from './task.js';

export const apply: Share = ({ play, effect, step }, seat) => {
  const [{ state }, { card }, { lasts = 'this-turn' }] = [play, effect, step.said];
  if (state.lasting.length >= MAX_LASTING) return true;
  play.emit({
    type: 'EffectsApplied',
    data: {
      card,
      index: step.holds,
      seat,
      by: effect.seat,
      lasts,
      turn: state.turn,
      times: countOf(step, effect),
    },
  });
  return true;
};
