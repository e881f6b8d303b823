import { sameJson } from '../../domain/json.js';
import type { ChainEvent } from '../../domain/match/events.js';
import type { MatchNames } from '../../domain/match/names.js';
import { redacted, seenEvent } from '../../domain/match/redact.js';
import { waitingFor } from '../../domain/match/state.js';
import { viewWriter } from '../../domain/match/view-texts.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import type { Game } from '../games/game.js';

/** Some events of a game and its views, as JSON for streams and sockets. What several viewers get alike is written once. */
export class UpdateTexts {
  readonly waitingFor: number[];
  private readonly written = new Map<number, { data: object; text: string }[]>();
  private writeView: ((viewer: Viewer) => string) | undefined;
  private spectatorView: string | undefined;

  /** `events` are none newer than `game`. */
  constructor(
    readonly game: Game,
    readonly events: readonly ChainEvent[],
    private readonly names: MatchNames,
  ) {
    this.waitingFor = waitingFor(game.state);
  }

  view(viewer: Viewer): string {
    const { state, secrets } = this.game;
    this.writeView ??= viewWriter(state, this.names, this.waitingFor, secrets.invite);
    return viewer === 'spectator' ? (this.spectatorView ??= this.writeView(viewer)) : this.writeView(viewer);
  }

  event(event: ChainEvent, viewer: Viewer): string {
    const { state } = this.game;
    const { data } = redacted(state, event, viewer);
    const forms = this.written.get(event.seq) ?? [];
    // The text is made from the redacted event alone, so equal fields give an equal text.
    for (const form of forms) if (form.data === data || sameJson(form.data, data)) return form.text;
    const text = JSON.stringify(seenEvent(state, event, viewer, this.names));
    this.written.set(event.seq, [...forms, { data, text }]);
    return text;
  }
}
