import { sameJson } from '../../domain/json.js';
import type { ChainEvent } from '../../domain/match/events.js';
import { movementsOf } from '../../domain/match/movements.js';
import { redacted, seenEvent } from '../../domain/match/redact.js';
import type { Speech } from '../../domain/messages/speech.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import type { Game } from '../games/game.js';
import type { ViewTexts } from '../games/view-texts.js';

/** Who reads, and what they get beyond that viewer's events and view. */
export interface Eyes {
  readonly viewer: Viewer;
  readonly invite: string | undefined;
  readonly movements: boolean;
  readonly speech: Speech;
}

/** An event as some readers get it. */
interface Form {
  readonly speech: Speech;
  readonly data: object;
  readonly text: string;
}

/** Some events of a game and its views, as JSON for streams and sockets. What several viewers get alike is written once. */
export class UpdateTexts {
  readonly game: Game;
  readonly waitingFor: number[];
  private readonly forms = new Map<number, Form[]>();

  /** `events` are none newer than the views' game. */
  constructor(
    private readonly views: ViewTexts,
    readonly events: readonly ChainEvent[],
  ) {
    this.game = views.game;
    this.waitingFor = views.waitingFor;
  }

  view({ viewer, invite, speech }: Eyes): string {
    return this.views.of(viewer, speech, invite);
  }

  event(event: ChainEvent, { viewer, movements, speech }: Eyes): string {
    const text = this.seen(event, viewer, speech);
    if (!movements) return text;
    return `${text.slice(0, -1)},"movements":${JSON.stringify(movementsOf(this.game.state, event, viewer))}}`;
  }

  private seen(event: ChainEvent, viewer: Viewer, speech: Speech): string {
    const { state } = this.game;
    const { data } = redacted(state, event, viewer);
    const forms = this.forms.get(event.seq) ?? [];
    // The text is made from the redacted event alone, so equal fields give an equal text.
    for (const form of forms) if (form.speech === speech && sameJson(form.data, data)) return form.text;
    const text = JSON.stringify(seenEvent(state, event, viewer, this.views.names(speech)));
    this.forms.set(event.seq, [...forms, { speech, data, text }]);
    return text;
  }
}
