import { clearAway } from './effects/clear-away.js';
import { showWatchedHands } from './sight.js';
import type { NinjitsuPlay } from './types.js';

export function leave(play: NinjitsuPlay, seat: number): void {
  play.emit({ type: 'SeatWithdrew', data: { seat } });
  clearAway(play, seat);
  showWatchedHands(play);
}
