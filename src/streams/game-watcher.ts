import type { ChatMessage } from '../chat/chat.dto.js';
import { canSee, ownViewer } from '../games/game-access.js';
import type { Game } from '../games/game.js';
import type { Caller } from '../http/access.js';
import type { ChainEvent } from '../match/events.js';
import type { MatchNames } from '../match/names.js';
import { seenEvent } from '../match/redact.js';
import { hasEnded } from '../match/state.js';
import { viewOf } from '../match/view.js';
import { type EventStream, frame } from './event-stream.js';

export interface Cursors {
  /** The last event that the reader has. */
  readonly after: number;
  /** The last chat message that it has, if it wants chat. */
  readonly chatAfter: number | undefined;
}

/** One reader of one game. It turns what has happened into that reader's messages, each once. */
export class GameWatcher {
  after: number;
  chatAfter: number | undefined;
  /** The `head` of the last view sent. */
  shown: string | undefined;
  /** While true, it is fed from the database at its own pace, and not by new commits. */
  catchingUp = false;

  constructor(
    readonly stream: EventStream,
    private readonly caller: Caller | null,
    private readonly invite: string | undefined,
    cursors: Cursors,
  ) {
    this.after = cursors.after;
    this.chatAfter = cursors.chatAfter;
  }

  hearsChatOf({ state }: Game): boolean {
    return this.chatAfter !== undefined && ownViewer(state, this.caller) !== 'spectator';
  }

  /** `events` follow `after`, and are none newer than `game`. If they reach its version, the view follows. */
  tell(game: Game, events: readonly ChainEvent[], names: MatchNames): void {
    if (!canSee(game, this.caller, this.invite)) return this.stream.end();
    const { state, secrets } = game;
    const viewer = ownViewer(state, this.caller);
    let frames = '';
    for (const event of events) {
      frames += frame(null, event.seq, JSON.stringify(seenEvent(state, event, viewer, names)));
      this.after = event.seq;
    }
    if (this.after < state.version) return this.stream.send(frames);
    // A cursor from a history that a restore has cut short is brought back to the present.
    this.after = state.version;
    this.shown = state.head;
    const view = viewOf(state, viewer, names, { invite: secrets.invite });
    this.stream.send(frames + frame('view', state.version, JSON.stringify(view)));
    if (hasEnded(state) && !this.hearsChatOf(game)) this.stream.end();
  }

  /** Chat messages have no id, which leaves `Last-Event-ID` to the events. */
  tellChat(messages: readonly ChatMessage[], upTo: number): void {
    this.chatAfter = upTo;
    if (messages.length === 0) return;
    this.stream.send(messages.map((message) => frame('chat', null, JSON.stringify(message))).join(''));
  }
}
