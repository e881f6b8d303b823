import { sameJson } from '../../domain/json.js';
import type { ChainEvent } from '../../domain/match/events.js';
import { movementsOf } from '../../domain/match/movements.js';
import type { MatchNames } from '../../domain/match/names.js';
import { redacted, seenEvent } from '../../domain/match/redact.js';
import { waitingFor } from '../../domain/match/state.js';
import { type ViewWriter, viewWriter } from '../../domain/match/view-texts.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import type { Game } from '../games/game.js';

/** Who reads, and what they get beyond that viewer's events and view. */
export interface Eyes {
  readonly viewer: Viewer;
  readonly invite: string | undefined;
  readonly movements: boolean;
}

/** Some events of a game and its views, as JSON for streams and sockets. What several viewers get alike is written once. */
export class UpdateTexts {
  readonly waitingFor: number[];
  private readonly written = new Map<number, { data: object; text: string }[]>();
  private writeView: ViewWriter | undefined;
  private spectatorView: string | undefined;

  /** `events` are none newer than `game`. */
  constructor(
    readonly game: Game,
    readonly events: readonly ChainEvent[],
    private readonly names: MatchNames,
  ) {
    this.waitingFor = waitingFor(game.state);
  }

  view({ viewer, invite }: Eyes): string {
    this.writeView ??= viewWriter(this.game.state, this.names, this.waitingFor);
    return viewer === 'spectator'
      ? (this.spectatorView ??= this.writeView(viewer))
      : this.writeView(viewer, invite);
  }

  event(event: ChainEvent, { viewer, movements }: Eyes): string {
    const text = this.seen(event, viewer);
    if (!movements) return text;
    return `${text.slice(0, -1)},"movements":${JSON.stringify(movementsOf(this.game.state, event, viewer))}}`;
  }

  private seen(event: ChainEvent, viewer: Viewer): string {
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
