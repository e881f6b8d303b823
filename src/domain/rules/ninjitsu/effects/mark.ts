import { countersOn } from '../counts.js';
import { MAX_COUNTERS } from '../limits.js';
import { findPlaced } from '../state.js';
import { countOf } from './candidates.js';
import type { Share } from './task.js';

export const mark: Share = ({ play, effect, step }) => {
  const slot = effect.notes?.slot ?? null;
  if (slot === null || !findPlaced(play.state, slot)) return true;
  const before = countersOn(play.state, slot);
  const change = countOf(step, effect);
  const count = step.said.remove ? Math.max(0, before - change) : Math.min(MAX_COUNTERS, before + change);
  if (count !== before) play.emit({ type: 'CountersChanged', data: { slot, card: effect.card, count } });
  return true;
};
