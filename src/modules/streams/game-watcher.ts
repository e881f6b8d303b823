import { hasEnded } from '../../domain/match/state.js';
import type { Caller } from '../../infra/http/access.js';
import { joined } from '../../infra/platform/utf8-text.js';
import type { ChatMessage } from '../chat/chat.dto.js';
import { canSee, ownViewer } from '../games/game-access.js';
import type { Game } from '../games/game.js';
import { type EventStream, frame } from './event-stream.js';
import type { Reset } from './streams.dto.js';
import type { UpdateFrames } from './update-frames.js';

export interface Cursors {
  /** The last event that the reader has. */
  readonly after: number;
  /** The hash of that event, if it is known. */
  readonly head: string | undefined;
  /** The last chat message that it has, if it wants chat. */
  readonly chatAfter: number | undefined;
}

/** One reader of one game. It turns what has happened into that reader's messages, each once. */
export class GameWatcher {
  after: number;
  head: string | undefined;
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
    this.head = cursors.head;
    this.chatAfter = cursors.chatAfter;
  }

  hearsChatOf({ state }: Game): boolean {
    return this.chatAfter !== undefined && ownViewer(state, this.caller) !== 'spectator';
  }

  /** Its events follow `after`. If they reach the game's version, the view follows them. */
  tell(update: UpdateFrames): void {
    const { game, events } = update;
    if (!canSee(game, this.caller, this.invite)) return this.stream.end();
    const { state } = game;
    const viewer = ownViewer(state, this.caller);
    const frames = update.eventFrames(viewer);
    this.after = events.at(-1)?.seq ?? this.after;
    this.head = events.at(-1)?.hash ?? this.head;
    if (this.after < state.version) return this.stream.send(frames);
    this.shown = state.head;
    this.stream.send(joined(frames, update.viewFrame(viewer)));
    if (hasEnded(state) && !this.hearsChatOf(game)) this.stream.end();
  }

  /** What the reader has is no longer the stored history, as after a restore or a failover. */
  tellReset({ state }: Game): void {
    this.stream.send(frame('reset', null, { gameId: state.id, version: state.version } satisfies Reset));
  }

  /** Chat messages have no id, which leaves `Last-Event-ID` to the events. */
  tellChat(messages: readonly ChatMessage[], upTo: number): void {
    this.chatAfter = upTo;
    for (const message of messages) this.stream.send(frame('chat', null, message));
  }
}
