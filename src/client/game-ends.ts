import type { GameView } from './types.js';

export function hasEnded({ status }: Pick<GameView, 'status'>): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** A seat that watches the chat stays on after the game's last view. */
export function endsWatch(view: GameView, watchesChat: boolean): boolean {
  return hasEnded(view) && (!watchesChat || view.you === null);
}
