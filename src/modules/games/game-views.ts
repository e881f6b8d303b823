import { Injectable } from '@nestjs/common';
import type { SeenEvent } from '../../domain/match/event-schema.js';
import type { ChainEvent } from '../../domain/match/events.js';
import { cardsOf, type MatchNames, namesOf } from '../../domain/match/names.js';
import { playerIdsIn, seenEvent } from '../../domain/match/redact.js';
import { type MatchState, playerIdsOf } from '../../domain/match/state.js';
import type { View } from '../../domain/match/view-schema.js';
import { viewOf } from '../../domain/match/view.js';
import type { CardInfo, Viewer } from '../../domain/rules/ruleset.js';
import { OutcomeUnknown } from '../../infra/database/failures.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { foldStored } from '../../infra/event-store/fold-stored.js';
import type { Caller } from '../../infra/http/access.js';
import type { Page } from '../../infra/http/page.js';
import { Problem } from '../../infra/http/problem.js';
import type { Utf8Text } from '../../infra/platform/utf8-text.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { borrowedViewer, gameNotFound, ownViewer, requireEnded, requireVisible } from './game-access.js';
import { GameLoader } from './game-loader.js';
import type { Game } from './game.js';
import type { EventsQuery, ViewQuery } from './play.dto.js';
import { ViewTexts } from './view-texts.js';

function playersIn(state: MatchState, events: readonly ChainEvent[]): string[] {
  return playerIdsOf(state).concat(playerIdsIn(events));
}

/** The command is stored, so a failure to show it must not be answered as "nothing was changed". */
function outcomeUnknown(cause: unknown): never {
  throw new OutcomeUnknown('The database went away before the answer was ready.', { cause });
}

/** The projections of one game for one caller. */
@Injectable()
export class GameViews {
  /** Kept for one turn of the event loop, in which a commit is answered and streamed. */
  private recentTexts = new Map<Game, ViewTexts>();

  constructor(
    private readonly loader: GameLoader,
    private readonly reader: EventReader,
    private readonly directory: PlayerDirectory,
  ) {}

  /** The game as it is now, if the caller may see it. */
  async visible(id: string, caller: Caller | null, invite?: string): Promise<Game> {
    return requireVisible(await this.loader.current(id), caller, invite);
  }

  /** The names that a state, and any events that are to be told with it, call for. */
  async names(state: MatchState, events: readonly ChainEvent[] = []): Promise<MatchNames> {
    return (
      this.knownNames(state, events) ?? namesOf(state, await this.directory.namesOf(playersIn(state, events)))
    );
  }

  /** The same with no wait, as it nearly always can be in a busy game. */
  knownNames(state: MatchState, events: readonly ChainEvent[] = []): MatchNames | undefined {
    const known = this.directory.knownNames(playersIn(state, events));
    return known && namesOf(state, known);
  }

  textsOf(game: Game, names: MatchNames): ViewTexts {
    let texts = this.recentTexts.get(game);
    if (!texts) {
      // A new map, since a cleared one keeps its old entries from the quick garbage collector.
      if (this.recentTexts.size === 0) setImmediate(() => (this.recentTexts = new Map<Game, ViewTexts>()));
      this.recentTexts.set(game, (texts = new ViewTexts(game, names)));
    }
    return texts;
  }

  /** The caller's view of a game that a command has just returned. */
  async afterCommand({ state, secrets }: Game, caller: Caller): Promise<View> {
    const names = await this.names(state).catch(outcomeUnknown);
    return viewOf(state, ownViewer(state, caller), names, { invite: secrets.invite });
  }

  /** The same as JSON, which the caller's stream is sent too. */
  async textAfterCommand(game: Game, caller: Caller): Promise<Utf8Text> {
    const texts =
      this.recentTexts.get(game) ?? this.textsOf(game, await this.names(game.state).catch(outcomeUnknown));
    return texts.of(ownViewer(game.state, caller));
  }

  async view(id: string, caller: Caller | null, { invite, at, as }: ViewQuery): Promise<View> {
    const game = await this.visible(id, caller, invite);
    if (as !== undefined) requireEnded(game.state, 'The parameter "as"');
    const { state, midCommand } = await this.stateAt(game.state, at ?? game.state.version);
    const viewer = as === undefined ? ownViewer(state, caller) : borrowedViewer(game.state, as);
    return viewOf(state, viewer, await this.names(state), { invite: game.secrets.invite, midCommand });
  }

  /** A view that its caller has been given before, with the names as they are now. */
  async again({ id, version, you }: Pick<View, 'id' | 'version' | 'you'>): Promise<View> {
    const game = await this.loader.current(id);
    if (!game) throw gameNotFound();
    const { state } = await this.stateAt(game.state, version);
    return viewOf(state, you ?? 'spectator', await this.names(state), { invite: game.secrets.invite });
  }

  async events(id: string, caller: Caller | null, query: EventsQuery): Promise<Page<SeenEvent, number>> {
    const { state } = await this.visible(id, caller, query.invite);
    const viewer = this.viewer(state, caller, query.as);
    const count = Math.min(query.limit, state.version - query.after);
    const events = count > 0 ? await this.reader.events(id, query.after, count) : [];
    const names = await this.names(state, events);
    const last = query.after + events.length;
    return {
      items: events.map((event) => seenEvent(state, event, viewer, names)),
      next: last < state.version ? last : null,
    };
  }

  async cards(id: string, caller: Caller | null, invite?: string): Promise<{ items: CardInfo[] }> {
    return { items: cardsOf((await this.visible(id, caller, invite)).state.terms) };
  }

  /** The caller's own eyes, or those that `as` names once the game has ended. */
  viewer(state: MatchState, caller: Caller | null, as: string | undefined): Viewer {
    if (as === undefined) return ownViewer(state, caller);
    requireEnded(state, 'The parameter "as"');
    return borrowedViewer(state, as);
  }

  private async stateAt(
    latest: MatchState,
    seq: number,
  ): Promise<{ state: MatchState; midCommand: boolean }> {
    if (seq === latest.version) return { state: latest, midCommand: false };
    if (seq > latest.version) throw new Problem('event-not-found', `The last event is ${latest.version}.`);
    return foldStored(this.reader, latest.id, seq);
  }
}
