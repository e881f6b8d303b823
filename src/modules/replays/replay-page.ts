import type { ChainEvent } from '../../domain/match/events.js';
import { createdMatch, evolve } from '../../domain/match/evolve.js';
import { movementsOf } from '../../domain/match/movements.js';
import type { MatchNames } from '../../domain/match/names.js';
import type { MatchState } from '../../domain/match/state.js';
import type { Language } from '../../domain/messages/languages.js';
import { speechOf } from '../../domain/messages/speeches.js';
import type { RecordedPlayer } from '../../domain/record/format.js';
import { MAX_FRAMES } from '../../domain/record/replay-schema.js';
import { frameOf, recordedNames, replayHeading } from '../../domain/record/replay.js';
import type { Viewer } from '../../domain/rules/ruleset.js';

/** A page ends with the frame that takes it past this. An ordinary game fits in one. */
export const MAX_REPLAY_BYTES = 4 * 1024 * 1024;
/** More, because the whole record is sent and proven again for each page. */
export const MAX_UPLOADED_REPLAY_BYTES = 16 * 1024 * 1024;

/** A `Speech` as plain data, which can go to another thread or into an ETag. */
export interface Wording {
  readonly language: Language;
  readonly showsMessages: boolean;
}

export const wordingOf = ({ language, showsMessages }: Wording): Wording => ({ language, showsMessages });

export interface PageRequest extends Wording {
  readonly viewer: Viewer;
  readonly players: readonly RecordedPlayer[];
  readonly after: number;
  readonly movements?: boolean;
}

/** Writes one page of a replay as JSON, from the events that follow `after`, which it is given one by one. */
export class ReplayPage {
  private readonly names: MatchNames;
  private text: string;
  private bytes: number;
  /** The last event that has a frame. */
  private written: number;
  /** An event's frame waits for the next event, which shows whether its command has ended. */
  private pending: ChainEvent | undefined;

  /** `state` is the game after event `after`, which the page goes on to change. */
  constructor(
    private readonly ended: MatchState,
    private readonly request: PageRequest,
    private readonly maxBytes: number,
    private state: MatchState | undefined,
  ) {
    this.names = recordedNames(ended, request.players, speechOf(request.language, request.showsMessages));
    this.text = `${JSON.stringify(replayHeading(ended, request.viewer, this.names)).slice(0, -1)},"frames":[`;
    this.bytes = Buffer.byteLength(this.text);
    this.written = request.after;
  }

  /** The last event that it was given. */
  get version(): number {
    return this.state?.version ?? 0;
  }

  /** How much `take` would give. */
  get ready(): number {
    return this.text.length;
  }

  get isComplete(): boolean {
    const frames = this.written - this.request.after;
    return (
      this.written >= this.ended.version ||
      frames >= MAX_FRAMES ||
      (frames > 0 && this.bytes >= this.maxBytes)
    );
  }

  add(event: ChainEvent): void {
    this.write(event.cause !== undefined);
    if (this.isComplete) return;
    if (this.state) evolve(this.state, event);
    else this.state = createdMatch(this.ended.id, event);
    this.pending = event;
    if (event.seq === this.ended.version) this.write(false);
  }

  /** The text that has been written since the last call. Once the page is complete, that is the rest of it. */
  take(): string {
    const { text, written } = this;
    this.text = '';
    return this.isComplete ? `${text}],"next":${written < this.ended.version ? written : null}}` : text;
  }

  private write(endsCommand: boolean): void {
    const { state, pending, request } = this;
    if (!state || !pending) return;
    const shown = frameOf(state, pending, endsCommand, request.viewer, this.names);
    if (request.movements)
      shown.event = { ...shown.event, movements: movementsOf(state, pending, request.viewer) };
    const frame = JSON.stringify(shown);
    this.text += this.written === request.after ? frame : `,${frame}`;
    this.bytes += Buffer.byteLength(frame) + 1;
    this.written = pending.seq;
    this.pending = undefined;
  }
}
