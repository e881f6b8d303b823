import type { Speech } from '../../domain/messages/speech.js';
import type { ChatMessage } from '../chat/chat.dto.js';
import type { News, Reset, Turn } from './streams.dto.js';
import type { Eyes, UpdateTexts } from './update-texts.js';

// Watchers decide what a reader is told, and when. An outlet only puts that in the form of a stream or of a socket.

interface Outlet {
  onClose(listener: () => void): void;
  /** For a backlog, which goes at the reader's pace: resolves when there is room for more, or never will be. */
  room(): Promise<void>;
}

export interface GameOutlet extends Outlet {
  readonly speech: Speech;
  /** `isPresent` says that these events reach the version of the update's game, so that its view may be shown. */
  update(update: UpdateTexts, eyes: Eyes, isPresent: boolean): void;
  chat(message: ChatMessage): void;
  reset(reset: Reset): void;
  /** `hidden` means that the reader may no longer see the game. */
  end(why: 'over' | 'reset' | 'hidden'): void;
}

export interface TurnOutlet extends Outlet {
  turn(turn: Turn, cursor: string): void;
  waiting(gameIds: readonly string[]): void;
  news(news: News): void;
  /** Whether the reader hears of this game's moves anyway. */
  follows(gameId: string): boolean;
}
