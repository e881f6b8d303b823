import type { ChainEvent } from '../../domain/match/events.js';
import type { MatchNames } from '../../domain/match/names.js';
import { redacted, seenEvent } from '../../domain/match/redact.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import { joined, NO_TEXT, type Utf8Text } from '../../infra/platform/utf8-text.js';
import type { Game } from '../games/game.js';
import type { ViewTexts } from '../games/view-texts.js';
import { frame, jsonFrame } from './event-stream.js';

/** Some events of a game and its views, as messages. What several viewers get alike is written once. */
export class UpdateFrames {
  private readonly written = new Map<number | string, Utf8Text>();

  /** `events` are none newer than `game`. */
  constructor(
    readonly game: Game,
    readonly events: readonly ChainEvent[],
    private readonly names: MatchNames,
    private readonly views: ViewTexts,
  ) {}

  eventFrames(viewer: Viewer): Utf8Text {
    let frames = NO_TEXT;
    for (const event of this.events) frames = joined(frames, this.eventFrame(event, viewer));
    return frames;
  }

  viewFrame(viewer: Viewer): Utf8Text {
    return jsonFrame('view', this.game.state.version, this.views.of(viewer));
  }

  private eventFrame(event: ChainEvent, viewer: Viewer): Utf8Text {
    const { state } = this.game;
    const { data } = redacted(state, event, viewer);
    // The message is made from the redacted event alone, so equal fields give an equal message.
    const key = data === event.data ? event.seq : `${event.seq}${JSON.stringify(data)}`;
    let text = this.written.get(key);
    if (text === undefined) {
      text = frame(null, event.seq, seenEvent(state, event, viewer, this.names));
      this.written.set(key, text);
    }
    return text;
  }
}
