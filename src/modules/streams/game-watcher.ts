import { hasEnded } from '../../domain/match/state.js';
import type { Caller } from '../../infra/http/access.js';
import type { ChatMessage } from '../chat/chat.dto.js';
import { canSee, inviteFor, ownViewer } from '../games/game-access.js';
import type { Game } from '../games/game.js';
import type { GameOutlet } from './outlets.js';
import type { UpdateTexts } from './update-texts.js';

/** Where a reader begins. */
export interface Start {
  /** Current as of the reader's request. */
  readonly game: Game;
  readonly caller: Caller | null;
  readonly invite: string | undefined;
  /** The last event that the reader has. */
  readonly after: number;
  /** The last chat message that it has, if it wants chat. */
  readonly chatAfter: number | undefined;
  /** A seated reader stays for the chat when the game is over. */
  readonly staysForChat: boolean;
  /** What it said that it has is not the stored history, so it begins at the present. */
  readonly isLost: boolean;
  readonly movements: boolean;
}

/** One reader of one game. It turns what has happened into that reader's messages, each once. */
export class GameWatcher {
  caller: Caller | null;
  after: number;
  /** The hash of the event `after`, if it is known. */
  head: string | undefined;
  chatAfter: number | undefined;
  /** The `head` of the last view that it could be sent. */
  shown: string | undefined;
  /** While true, it is fed from the database at its own pace, and not by new commits. */
  catchingUp = false;
  open = true;
  private readonly invite: string | undefined;
  private readonly staysForChat: boolean;
  private readonly movements: boolean;

  constructor(
    readonly outlet: GameOutlet,
    { game: { state }, caller, invite, after, chatAfter, staysForChat, movements }: Start,
  ) {
    this.caller = caller;
    this.invite = invite;
    this.after = after;
    this.head = after === state.version ? state.head : undefined;
    this.chatAfter = chatAfter;
    this.staysForChat = staysForChat;
    this.movements = movements;
    outlet.onClose(() => (this.open = false));
  }

  hearsChatOf({ state }: Game): boolean {
    return this.chatAfter !== undefined && ownViewer(state, this.caller) !== 'spectator';
  }

  /** Its events follow `after`. If they reach the game's version, the view follows them. */
  tell(update: UpdateTexts): void {
    const { game, events } = update;
    if (!this.open) return;
    if (!canSee(game, this.caller, this.invite)) return this.outlet.end('hidden');
    const { state } = game;
    this.after = events.at(-1)?.seq ?? this.after;
    this.head = events.at(-1)?.hash ?? this.head;
    const isPresent = this.after >= state.version;
    const invite = state.status === 'open' ? inviteFor(game, this.caller) : undefined;
    const eyes = {
      viewer: ownViewer(state, this.caller),
      invite,
      movements: this.movements,
      speech: this.outlet.speech,
    };
    this.outlet.update(update, eyes, isPresent);
    if (!isPresent) return;
    this.shown = state.head;
    if (hasEnded(state) && !(this.staysForChat && this.hearsChatOf(game))) this.outlet.end('over');
  }

  /** What the reader has is no longer the stored history, as after a restore or a failover. */
  tellReset({ state }: Game): void {
    this.outlet.reset({ gameId: state.id, version: state.version });
  }

  tellChat(messages: readonly ChatMessage[], upTo: number): void {
    this.chatAfter = upTo;
    for (const message of messages) this.outlet.chat(message);
  }
}
