import type { Share } from './task.js';

export const skip: Share = ({ play }, seat) => {
  play.emit({ type: 'SkipImposed', data: { seat } });
  return true;
};
