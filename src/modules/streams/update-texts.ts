import { sameJson } from '../../domain/json.js';
import type { ChainEvent } from '../../domain/match/events.js';
import { movementsOf } from '../../domain/match/movements.js';
import { type MatchNames, namesOf, type PlayerNames } from '../../domain/match/names.js';
import { redacted, seenEvent } from '../../domain/match/redact.js';
import { waitingFor } from '../../domain/match/state.js';
import type { Speech } from '../../domain/messages/speech.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import type { Game } from '../games/game.js';
import { type ViewWriter, viewWriter } from './view-texts.js';

/** Who reads, and what they get beyond that viewer's events and view. */
export interface Eyes {
  readonly viewer: Viewer;
  readonly invite: string | undefined;
  readonly movements: boolean;
  readonly speech: Speech;
}

/** What has been written for the readers of one speech. */
interface Worded {
  readonly names: MatchNames;
  readonly events: Map<number, { data: object; text: string }[]>;
  writeView?: ViewWriter;
  spectatorView?: string;
}

/** Some events of a game and its views, as JSON for streams and sockets. What several viewers get alike is written once. */
export class UpdateTexts {
  readonly waitingFor: number[];
  private readonly worded: Worded[] = [];

  /** `events` are none newer than `game`. */
  constructor(
    readonly game: Game,
    readonly events: readonly ChainEvent[],
    private readonly players: PlayerNames,
  ) {
    this.waitingFor = waitingFor(game.state);
  }

  view({ viewer, invite, speech }: Eyes): string {
    const worded = this.wordedIn(speech);
    const write = (worded.writeView ??= viewWriter(
      this.game.state,
      worded.names,
      this.waitingFor,
      this.game.title,
    ));
    return viewer === 'spectator' ? (worded.spectatorView ??= write(viewer)) : write(viewer, invite);
  }

  event(event: ChainEvent, { viewer, movements, speech }: Eyes): string {
    const text = this.seen(event, viewer, this.wordedIn(speech));
    if (!movements) return text;
    return `${text.slice(0, -1)},"movements":${JSON.stringify(movementsOf(this.game.state, event, viewer))}}`;
  }

  private wordedIn(speech: Speech): Worded {
    for (const worded of this.worded) if (worded.names.speech === speech) return worded;
    const worded = { names: namesOf(this.game.state, this.players, speech), events: new Map() };
    this.worded.push(worded);
    return worded;
  }

  private seen(event: ChainEvent, viewer: Viewer, { names, events }: Worded): string {
    const { state } = this.game;
    const { data } = redacted(state, event, viewer);
    const forms = events.get(event.seq) ?? [];
    // The text is made from the redacted event alone, so equal fields give an equal text.
    for (const form of forms) if (form.data === data || sameJson(form.data, data)) return form.text;
    const text = JSON.stringify(seenEvent(state, event, viewer, names));
    events.set(event.seq, [...forms, { data, text }]);
    return text;
  }
}
