import type { MatchState } from '../../domain/match/state.js';
import type { Speech } from '../../domain/messages/speech.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import type { ChatMessage } from '../chat/chat.dto.js';
import { gameNotFound } from '../games/game-access.js';
import type { GameOutlet } from '../streams/outlets.js';
import type { Reset } from '../streams/streams.dto.js';
import type { Eyes, UpdateTexts } from '../streams/update-texts.js';
import { Decisions } from './decisions.js';
import type { Notice, RequestId, RequestOf } from './socket.dto.js';
import type { Wire } from './wire.js';

/** An update's events beyond this go ahead of it. Only what the follower sees is measured, so the cut tells nothing. */
export const BACKLOG_CHARACTERS = 256 * 1024;

/** A message, without its opening brace, so that an `id` can be put before its fields. */
interface Held {
  readonly rest: string;
  /** 0 if it is no update. */
  readonly version: number;
}

/** The fields that every update begins with. None is a user's text. */
function standingOf({ id, version, status }: MatchState, waitingFor: readonly number[]): string {
  return `"game":"${id}","version":${version},"status":"${status}","waitingFor":[${waitingFor.join()}]`;
}

/** One game that one socket follows. */
export class Following implements GameOutlet {
  open = true;
  /** Of the last update. */
  version = 0;
  readonly wantsEveryView: boolean;
  private readonly decisions = new Decisions();
  private readonly closeListeners: (() => void)[] = [];
  private events = '';
  private viewer: Viewer | undefined;
  /** While a request is in flight, messages wait here, since one of them will be its reply. */
  private held: Held[] | undefined;
  private onProgress: (() => void) | undefined;

  constructor(
    private readonly wire: Wire,
    readonly speech: Speech,
    private readonly gameId: string,
    views: RequestOf<'follow'>['views'],
    private isLost: boolean,
  ) {
    this.wantsEveryView = views !== 'decisions';
    this.closeListeners.push(wire.onClose(() => this.close()));
  }

  onClose(listener: () => void): void {
    if (this.open) this.closeListeners.push(listener);
    else listener();
  }

  room(): Promise<void> {
    return this.wire.room();
  }

  update(update: UpdateTexts, eyes: Eyes, isPresent: boolean): void {
    const { viewer } = eyes;
    for (const event of update.events) {
      if (this.events.length >= BACKLOG_CHARACTERS) this.sendBacklog();
      const text = update.event(event, eyes);
      this.events = this.events === '' ? text : `${this.events},${text}`;
    }
    if (!isPresent) return this.onProgress?.();
    const { state } = update.game;
    const hasView =
      this.wantsEveryView || this.decisions.callForView(update, viewer) || viewer !== this.viewer;
    const view = hasView ? `,"view":${update.view(eyes)}` : '';
    const reset = this.isLost ? ',"reset":true' : '';
    this.put(
      `${standingOf(state, update.waitingFor)},"events":[${this.events}]${view}${reset}}`,
      state.version,
    );
    this.events = '';
    this.isLost = false;
    this.viewer = viewer;
    this.version = state.version;
    this.onProgress?.();
  }

  chat(message: ChatMessage): void {
    this.notify({ type: 'chat', game: this.gameId, message });
  }

  reset({ version }: Reset): void {
    this.notify({ type: 'reset', game: this.gameId, version });
  }

  end(why: 'over' | 'reset' | 'hidden'): void {
    if (why === 'hidden')
      this.notify({ type: 'unfollowed', game: this.gameId, problem: gameNotFound().bodyIn(this.speech) });
    this.close();
  }

  close(): void {
    this.open = false;
    for (const listener of this.closeListeners.splice(0)) listener();
    this.onProgress?.();
  }

  hold(): void {
    this.held = [];
  }

  /** Resolves once an update has this version, none will, or the feed has not moved for `patienceMs`. */
  async reach(version: number, patienceMs: number): Promise<void> {
    for (let moves = true; moves && this.open && this.version < version;) {
      let timer: NodeJS.Timeout | undefined;
      moves = await new Promise<boolean>((resolve) => {
        this.onProgress = () => resolve(true);
        // A backlog that waits for its reader is the heartbeat's to judge.
        timer = setTimeout(() => resolve(!this.wire.hasRoom), patienceMs);
      });
      clearTimeout(timer);
    }
    this.onProgress = undefined;
  }

  /** Sends what was held. The first update that has `version` becomes the reply to `id`; false if there is none. */
  release(reply?: { readonly id: RequestId; readonly version: number }): boolean {
    const held = this.held ?? [];
    this.held = undefined;
    const answer = reply && held.find(({ version }) => version >= reply.version);
    for (const message of held) {
      this.wire.sendAsked(
        message === answer ? `{"id":${JSON.stringify(reply?.id)},${message.rest}` : `{${message.rest}`,
      );
    }
    return answer !== undefined;
  }

  private sendBacklog(): void {
    const rest = `"type":"backlog","game":"${this.gameId}","events":[${this.events}]}`;
    this.events = '';
    // It may not overtake a held update. With none, holding it would gather the whole history in memory.
    if (this.held?.length) this.held.push({ rest, version: 0 });
    else this.wire.sendAsked(`{${rest}`);
  }

  private notify(notice: Notice): void {
    if (this.open) this.put(JSON.stringify(notice).slice(1), 0);
  }

  private put(rest: string, version: number): void {
    if (this.held) this.held.push({ rest, version });
    else this.wire.send(`{${rest}`);
  }
}
