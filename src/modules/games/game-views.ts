import { Injectable } from '@nestjs/common';
import type { ChainEvent } from '../../domain/match/events.js';
import { type MatchNames, namesOf, type PlayerNames } from '../../domain/match/names.js';
import { playerIdsIn } from '../../domain/match/redact.js';
import { type MatchState, playerIdsOf } from '../../domain/match/state.js';
import type { View } from '../../domain/match/view-schema.js';
import { viewOf } from '../../domain/match/view.js';
import { ENGLISH } from '../../domain/messages/english.js';
import { say } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import { OutcomeUnknown } from '../../infra/database/failures.js';
import { parsedEvent } from '../../infra/event-store/event-row.js';
import type { Folded } from '../../infra/event-store/fold-stored.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { PlayerDirectory } from '../players/player-directory.js';
import {
  borrowedViewer,
  gameNotFound,
  inviteFor,
  inviteOf,
  ownViewer,
  requireEnded,
  requireVisible,
} from './game-access.js';
import { GameHistory } from './game-history.js';
import { GameLoader } from './game-loader.js';
import { hostOf } from './game-weight.js';
import type { Game } from './game.js';
import { PacedReads } from './paced-reads.js';
import type { Moment } from './play.dto.js';
import { ViewTexts } from './view-texts.js';

function playersIn(state: MatchState, events: readonly ChainEvent[]): string[] {
  return [...playerIdsOf(state), ...playerIdsIn(events)];
}

/** The command is stored, so a failure to show it must not be answered as "nothing was changed". */
function outcomeUnknown(cause: unknown): never {
  throw new OutcomeUnknown(say('trouble.awayBeforeAnswer'), { cause });
}

/** The projections of one game for one caller. */
@Injectable()
export class GameViews {
  /** Kept only until the commits of this tick are answered, so that no name in them grows stale. */
  private justWritten = new Map<Game, ViewTexts>();

  constructor(
    private readonly loader: GameLoader,
    private readonly history: GameHistory,
    private readonly reads: PacedReads,
    private readonly directory: PlayerDirectory,
  ) {}

  /** The game as it is now, if the caller may see it. */
  async visible(id: string, caller: Caller | null, invite?: string): Promise<Game> {
    return requireVisible(await this.loader.current(id), caller, invite);
  }

  /** The names that a state, and any events that are to be told with it, call for. */
  async names(state: MatchState, speech: Speech, events: readonly ChainEvent[] = []): Promise<MatchNames> {
    return namesOf(state, await this.players(state, events), speech);
  }

  async players(state: MatchState, events: readonly ChainEvent[]): Promise<PlayerNames> {
    const ids = playersIn(state, events);
    return this.directory.knownNames(ids) ?? this.directory.distinctNames(ids);
  }

  /** The game's views as JSON, with names for any events that are to be told with them. */
  async texts(game: Game, events: readonly ChainEvent[] = []): Promise<ViewTexts> {
    return new ViewTexts(game, await this.players(game.state, events));
  }

  /** The same for a commit, with no wait, as it nearly always can be in a busy game. */
  textsAtOnce(game: Game, events: readonly ChainEvent[]): ViewTexts | undefined {
    const players = this.directory.knownNames(playersIn(game.state, events));
    if (!players) return undefined;
    const texts = new ViewTexts(game, players);
    // A map that is cleared keeps its old entries from the quick collections, so a new one takes its place.
    if (this.justWritten.set(game, texts).size === 1) process.nextTick(() => (this.justWritten = new Map()));
    return texts;
  }

  /** The mover's view as JSON. Their stream has mostly just been sent that very text, which saves 8% of a move. */
  async afterMove(game: Game, caller: Caller): Promise<string> {
    const texts = this.justWritten.get(game) ?? (await this.texts(game).catch(outcomeUnknown));
    return texts.of(ownViewer(game.state, caller), caller.speech ?? ENGLISH);
  }

  /** The caller's view of a game that a command has just returned. */
  async afterCommand(game: Game, caller: Caller): Promise<View> {
    const { state, title } = game;
    const names = await this.names(state, caller.speech ?? ENGLISH).catch(outcomeUnknown);
    return viewOf(state, ownViewer(state, caller), names, { invite: inviteOf(game), title });
  }

  async view(
    id: string,
    caller: Caller | null,
    query: Moment,
    holder: string,
    speech = caller?.speech ?? ENGLISH,
  ): Promise<View> {
    return this.viewIn(await this.visible(id, caller, query.invite), caller, query, holder, speech);
  }

  /** `game` is one that `visible` has given for this caller. */
  async viewIn(
    game: Game,
    caller: Caller | null,
    { at, as }: Moment,
    holder: string,
    speech: Speech,
  ): Promise<View> {
    if (as !== undefined) requireEnded(game.state, 'as');
    const { state, midCommand } = await this.stateAt(game.state, at ?? game.state.version, holder);
    const viewer = as === undefined ? ownViewer(state, caller) : borrowedViewer(game.state, as);
    return viewOf(state, viewer, await this.names(state, speech), {
      // A guest who has been removed can look back, and must not find the new invite there.
      invite: inviteFor({ ...game, state }, caller),
      title: game.title,
      midCommand,
    });
  }

  /** A view that its caller has been given before, with the names as they are now. */
  async again({ id, version, you }: Pick<View, 'id' | 'version' | 'you'>, speech: Speech): Promise<View> {
    const game = await this.loader.current(id);
    if (!game) throw gameNotFound();
    const { state } = await this.stateAt(
      game.state,
      version,
      game.state.seats[you ?? -1]?.playerId ?? hostOf(game.state),
    );
    return viewOf(state, you ?? 'spectator', await this.names(state, speech), {
      invite: inviteOf({ ...game, state }),
      title: game.title,
    });
  }

  /** For a stream that is behind: the few events after `after`, in its turn. Fewer than `count` if fewer are stored. */
  backlog(state: MatchState, after: number, count: number): Promise<ChainEvent[]> {
    return this.reads.inTurn(`streams of ${hostOf(state)}`, async (turn) => {
      const events: ChainEvent[] = [];
      for (let more = true; more && events.length < count;) {
        const { rows, isFull } = await turn.slice(state.id, after + events.length, count - events.length);
        events.push(...rows.map(parsedEvent));
        more = isFull;
      }
      return events;
    });
  }

  /** The caller's own eyes, or those that `as` names once the game has ended. */
  viewer(state: MatchState, caller: Caller | null, as: string | undefined): Viewer {
    if (as === undefined) return ownViewer(state, caller);
    requireEnded(state, 'as');
    return borrowedViewer(state, as);
  }

  private async stateAt(latest: MatchState, seq: number, holder: string): Promise<Folded> {
    if (seq === latest.version) return { state: latest, midCommand: false };
    if (seq > latest.version)
      throw new Problem('event-not-found', say('lookup.event', { seq: latest.version }));
    return this.history.at(latest.id, seq, holder);
  }
}
